import { defineState, type Estimator, type Model, type Plain } from "@ctxrec/core";
import { renameFields } from "@ctxrec/core/internal";
import { type Csr, type Space, UNKNOWN } from "@ctxrec/data";
import type { Segment } from "@ctxrec/data/internal";
import { arrayOf, checkBy, matrixSchema, SparseRows } from "@ctxrec/stats";
import { codesWithin, placeIn, type SavedLevel } from "@ctxrec/stats/internal";
import * as z from "zod";
import type { Audience } from "./trials";

/** The sum and the number of the ratings in each cell of a projection. */
export type Totals = { readonly sums: SparseRows; readonly counts: SparseRows };

/** A segment with its model. `gain` and `p` are null unless it was discovered. */
export interface SegmentModel {
  /** Each is a level's number and one of its values. */
  readonly conditions: readonly (readonly [level: number, value: number])[];
  readonly audience: Audience;
  readonly estimator: number;
  readonly ratings: number;
  readonly gain: number | null;
  readonly p: number | null;
  readonly model: Model;
  /** Only where the user is eliminated. A cell then averages many users' ratings, which an update does not bring. */
  readonly totals?: Totals;
}

export interface State {
  readonly kept: readonly number[];
  readonly levels: readonly SavedLevel[];
  /** Whether a segment must name everything that is known of a question. */
  readonly exact: boolean;
  /** The first that holds a question answers it. The last is the whole cube. */
  readonly parts: readonly SegmentModel[];
  /** The pairs that were rated, if any segment cares. */
  readonly known: SparseRows | null;
}

export const segmentOf = ({ levels }: State, { conditions }: SegmentModel): Segment =>
  conditions.map(([level, value]) => ({ level: levels[level], value }));

export const pairSet = ({ offsets, indices }: Csr): SparseRows =>
  new SparseRows({ offsets, indices, values: new Float32Array(indices.length) });

type Context = { readonly space: Space; readonly estimators: readonly Estimator[] };

function schemaFor({ space: { dimensions }, estimators }: Context) {
  const most = Math.max(...dimensions.map(({ members }) => members.length));
  const matrix = matrixSchema(most, most);
  const level = z
    .object({
      name: z.string(),
      dimension: placeIn(dimensions.length),
      values: z.array(z.string()),
      ofMember: arrayOf(Int32Array).optional(),
    })
    .refine(
      ({ dimension, values, ofMember }) =>
        !ofMember ||
        (ofMember.length === dimensions[dimension]?.members.length && codesWithin(ofMember, UNKNOWN, values.length)),
    );
  const part = z.object({
    conditions: z.array(z.tuple([z.int(), z.int().min(0)]).readonly()).readonly(),
    audience: z.enum(["any", "new", "known"]),
    estimator: placeIn(estimators.length),
    ratings: z.int().min(0),
    gain: z.number().nullable(),
    p: z.number().nullable(),
    model: z.custom<Plain>().optional(),
    totals: z.object({ sums: matrix, counts: matrix }).optional(),
  });
  const pairs = z.object({ offsets: arrayOf(Int32Array), indices: arrayOf(Int32Array) });
  return z
    .object({
      kept: z.array(placeIn(dimensions.length)).length(2).readonly(),
      levels: z.array(level).readonly(),
      exact: z.boolean(),
      parts: z.array(part).min(1),
      known: pairs.refine((known) => matrix.safeParse(pairSet(known).fitted).success).nullable(),
    })
    .refine(
      ({ kept, levels, parts }) =>
        kept[0] < kept[1] &&
        parts.every(({ conditions }) => conditions.every(([level, value]) => value < levels[level]?.values.length)),
    );
}

const format = defineState({
  // The bases migrate their own states.
  migrations: [(state) => ({ ...state, known: renameFields(state.known, { seconds: "indices" }) })],
  check: checkBy(schemaFor),
});

export function saveState({ known, parts, levels, ...state }: State, space: Space): Plain {
  const height = space.dimensions[state.kept[0]].members.length;
  const pairs = known?.save(height);
  return format.write({
    ...state,
    levels: levels.map((level) => ({ ...level, values: [...level.values] })),
    known: pairs ? { offsets: pairs.offsets, indices: pairs.indices } : null,
    parts: parts.map(({ model, totals, ...part }) => ({
      ...part,
      model: model.save?.(),
      ...(totals && { totals: { sums: totals.sums.save(height), counts: totals.counts.save(height) } }),
    })),
  });
}

export function restoreState(saved: unknown, space: Space, estimators: readonly Estimator[]): State {
  const { known, parts, ...state } = format.read(saved, { space, estimators });
  const reduced = { ...space, dimensions: state.kept.map((d) => space.dimensions[d]) };
  return {
    ...state,
    known: known && pairSet(known),
    parts: parts.map(({ model, totals, ...part }) => ({
      ...part,
      model: estimators[part.estimator].restore?.(model, reduced) as Model,
      totals: totals && { sums: new SparseRows(totals.sums), counts: new SparseRows(totals.counts) },
    })),
  };
}
