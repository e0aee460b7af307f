import type { Change, Estimator, Model, Plain } from "@ctxrec/core";
import { renameFields } from "@ctxrec/core";
import { type Csr, type Segment, type Space, USER } from "@ctxrec/data";
import { dropFirsts, extendLevel, type SavedLevel } from "@ctxrec/stats";
import { reduce } from "./reduce";
import type { Audience } from "./trials";

/** A segment with its model. `gain` and `p` are null unless it was discovered. */
export type SegmentModel<M = Model> = {
  /** Each is a level's number and one of its values. */
  readonly conditions: readonly (readonly [level: number, value: number])[];
  readonly audience: Audience;
  readonly estimator: number;
  readonly ratings: number;
  readonly gain: number | null;
  readonly p: number | null;
  readonly model: M;
};

type KnownPairs = Pick<Csr, keyof Csr>;

export type State<M = Model> = {
  readonly kept: readonly number[];
  readonly levels: readonly SavedLevel[];
  /** Whether a segment must name everything that is known of a question. */
  readonly exact: boolean;
  /** The first part that holds a question answers it. The last is the whole cube. */
  readonly parts: readonly SegmentModel<M>[];
  /** The pairs in training, if any part cares. */
  readonly known: KnownPairs | null;
};

export const segmentOf = ({ levels }: State, { conditions }: SegmentModel): Segment =>
  conditions.map(([level, value]) => ({ level: levels[level], value }));

const withModels = <A, B>(state: State<A>, change: (part: SegmentModel<A>) => B): State<B> => ({
  ...state,
  parts: state.parts.map((part) => ({ ...part, model: change(part) })),
});

export const saveState = (state: State): Plain => withModels(state, ({ model }) => model.save?.());

export function restoreState(saved: unknown, space: Space, estimators: readonly Estimator[]): State {
  const state = renameFields(saved, { seconds: "indices" }) as State<Plain>;
  const reduced = { ...space, dimensions: state.kept.map((d) => space.dimensions[d]) };
  return withModels(state, ({ estimator, model }) => estimators[estimator].restore?.(model, reduced) as Model);
}

function withoutUsers(known: KnownPairs, users: readonly number[]): KnownPairs {
  const { offsets, indices } = dropFirsts(known, users);
  return { offsets, indices };
}

/** Each part folds in the new ratings of its own segment. Which segments there are waits for a refit. */
export function updateState(state: State, change: Change): State {
  const { added, forget: users } = change;
  const { kept, known } = state;
  const forget = kept.includes(USER) ? users : [];
  const widened = {
    ...state,
    levels: state.levels.map((level) => extendLevel(level, added.space, users)),
    known: known && forget.length > 0 ? withoutUsers(known, forget) : known,
  };
  return withModels(widened, (part) => {
    const within = (rows: Change["added"]) => reduce(rows, segmentOf(widened, part), kept);
    const reduced = { added: within(added), removed: within(change.removed), kept: within(change.kept), forget };
    return (part.model as Required<Model>).update(reduced);
  });
}
