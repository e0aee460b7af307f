import { defineState } from "@ctxrec/core";
import { renameFields } from "@ctxrec/core/internal";
import { type Cells, ITEM, type Space, USER } from "@ctxrec/data";
import { endOfRun } from "@ctxrec/data/internal";
import { rowTableOf } from "@ctxrec/kernels";
import { MAX_WIDTH } from "@ctxrec/kernels/internal";
import { arrayOf, type Biases, checkBy, matrixSchema, type Overlay, SparseRows, saveBiases } from "@ctxrec/stats";
import { biasesSchema, dotRows, lengthened } from "@ctxrec/stats/internal";
import * as z from "zod";

/** For each pair that was rated, what the biases and the factors leave of its average, shrunken. */
export interface PairEffects {
  readonly effects: SparseRows;
  /** A pair of n ratings keeps n / (n + this) of what is left. */
  readonly shrinkage: number;
}

export interface Factors {
  readonly width: number;
  /** The users' factors, then the items', as they were fitted. */
  readonly tables: readonly Float32Array[];
  /** The rows of each that updates have replaced or added. */
  readonly updated?: readonly Overlay<Float32Array>[];
  /** Turns a product of factors into a part of the rating. */
  readonly scale: number;
}

export interface State extends Factors {
  readonly biases: Biases;
  readonly penalty: number;
  /** Null unless pairs repeat. */
  readonly known: PairEffects | null;
}

/** A member's factors, which are zeros until it has ratings. */
export function factorsOf({ tables, updated, width }: Factors, side: number, member: number): Float32Array {
  const row = updated?.[side].get(member) ?? tables[side].subarray(member * width, (member + 1) * width);
  return row.length > 0 ? row : new Float32Array(width);
}

/** What the factors add to each cell. Neighbouring cells of one user, as in a list, go to the kernel together. */
export function factorEffects(factors: Factors, { codes: [users, items], size }: Cells): Float64Array {
  const { tables, updated, width, scale } = factors;
  const effects = new Float64Array(size);
  const table = rowTableOf(tables[ITEM], width);
  const { vector } = table;
  const keys = [users];
  for (let from = 0, to = 0; from < size; from = to) {
    to = endOfRun(keys, from);
    if (users[from] < 0) continue;
    const own = factorsOf(factors, USER, users[from]);
    for (let k = 0; k < width; k++) vector[k] = scale * own[k];
    table.addDots(items, effects, from, to);
    for (let row = from; updated && row < to; row++) {
      const item = updated[ITEM].get(items[row]);
      if (item) effects[row] = dotRows(vector, 0, item, 0, width);
    }
  }
  return effects;
}

/** One side's table with the updates merged in. */
export function tableOf({ tables, updated, width }: Factors, side: number, { dimensions }: Space): Float32Array {
  if (!updated) return tables[side];
  const table = lengthened(tables[side], dimensions[side].members.length * width);
  updated[side].forEach((row, member) => {
    table.set(row, member * width);
  });
  return table;
}

function schemaFor(space: Space) {
  const [users, items] = space.dimensions.map(({ members }) => members.length);
  return z
    .object({
      biases: biasesSchema(space),
      width: z.int().min(1).max(MAX_WIDTH).multipleOf(8),
      penalty: z.number().positive(),
      tables: z.array(arrayOf(Float32Array)).length(2),
      scale: z.number(),
      known: z.object({ effects: matrixSchema(users, items), shrinkage: z.number().min(0) }).nullable(),
    })
    .refine(({ tables, width }) => tables[USER]?.length === users * width && tables[ITEM]?.length === items * width);
}

const format = defineState({
  migrations: [
    // Version 1 did not keep the shrinkage of pairs, which only an update needs. One rating then counts half.
    ({ known, ...state }) => ({
      ...state,
      known: known && { effects: renameFields(known, { seconds: "indices" }), shrinkage: 1 },
    }),
  ],
  check: checkBy(schemaFor),
});

export function saveState(state: State, space: Space) {
  const { biases, width, penalty, scale, known } = state;
  return format.write({
    ...{ width, penalty, scale },
    biases: saveBiases(biases, space),
    tables: [USER, ITEM].map((side) => tableOf(state, side, space)),
    known: known && { ...known, effects: known.effects.save(space.dimensions[USER].members.length) },
  });
}

export function restoreState(saved: unknown, space: Space): State {
  const { known, ...state } = format.read(saved, space);
  return { ...state, known: known && { ...known, effects: new SparseRows(known.effects) } };
}
