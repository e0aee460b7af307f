import { type Estimator, type Model, type Reason, type Summary, wrapModel } from "@ctxrec/core";
import { type Cells, ITEM, type Space, USER } from "@ctxrec/data";
import { keepDimensions, scatter, segmentName } from "@ctxrec/data/internal";
import { eachPart, route } from "./route";
import { type SegmentModel, type State, saveState, segmentOf } from "./state";
import { updateState } from "./update";

const nameOf = (state: State, part: SegmentModel) => segmentName(segmentOf(state, part));

function explain(state: State, space: Space, cell: Cells): Reason[] {
  const { scores, chosen } = route(state, cell);
  const part = state.parts[chosen[0]];
  const of = segmentOf(state, part).map(({ level, value }) => {
    const dimension = space.dimensions[level.dimension].name;
    const attribute = level.name.slice(dimension.length + 1);
    return { dimension, ...(attribute && { attribute }), value: level.values[value] };
  });
  // The base's words speak of "you" and "it", which would mislead where other dimensions stand in for those.
  if (state.kept[1] !== ITEM)
    return [{ kind: "segment", of, ...(Number.isFinite(scores[0]) && { effect: scores[0] }) }];
  return [{ kind: "segment", of }, ...(part.model.explain?.(keepDimensions(cell, state.kept)) ?? [])];
}

function summarise(state: State, estimators: readonly Estimator[]): Summary {
  const rows = state.parts.map((part) => ({
    segment: nameOf(state, part),
    size: part.ratings,
    gain: part.gain,
    p: part.p,
    estimator: estimators[part.estimator].toJSON().use,
    pairs: part.audience,
  }));
  return { id: "segments", title: "Segments, in the order in which they answer", rows };
}

function intervals(state: State, cells: Cells, probability: number) {
  const [low, high] = [new Float64Array(cells.size), new Float64Array(cells.size)];
  eachPart(state, cells, route(state, cells).chosen, ({ model }, own, rows) => {
    const ends = (model as Required<Model>).interval(own, probability);
    scatter(ends.low, rows, low);
    scatter(ends.high, rows, high);
  });
  return { low, high };
}

function likes(state: State, cells: Cells): Uint8Array {
  const liked = new Uint8Array(cells.size);
  eachPart(state, cells, route(state, cells).chosen, ({ model }, own, rows) =>
    scatter((model as Required<Model>).liked(own), rows, liked),
  );
  return liked;
}

/** It offers an optional method only where every part's model does. */
export function reductionModel(state: State, space: Space, estimators: readonly Estimator[]): Model {
  const allHave = (method: keyof Model) => state.parts.every(({ model }) => model[method]);
  const whole = state.parts[state.parts.length - 1].model;
  const usual = state.kept[USER] === USER && state.kept[ITEM] === ITEM;
  // Where the user and the item keep their places, the whole cube answers whatever needs no segment, such as `similar`.
  return wrapModel(usual ? whole : { score: whole.score }, {
    score: (cells) => route(state, cells).scores,
    source(cells) {
      const names: string[] = [];
      return Array.from(route(state, cells).chosen, (k) => (names[k] ??= nameOf(state, state.parts[k])));
    },
    explain: (cell) => explain(state, space, cell),
    describe: () => [summarise(state, estimators)],
    interval: allHave("interval") ? (cells, probability) => intervals(state, cells, probability) : undefined,
    liked: allHave("liked") ? (cells) => likes(state, cells) : undefined,
    // The base's rows are averages.
    rows: undefined,
    ...(allHave("update") && {
      update: (change) => reductionModel(updateState(state, change), change.added.space, estimators),
    }),
    ...(estimators.every(({ restore }) => restore) && { save: () => saveState(state, space) }),
  });
}
