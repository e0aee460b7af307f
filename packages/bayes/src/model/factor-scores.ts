import { type Cells, ITEM, USER } from "@ctxrec/data";
import { endOfRun } from "@ctxrec/data/internal";
import { rowTableOf } from "@ctxrec/kernels";
import { lengthened } from "@ctxrec/stats/internal";
import { inner } from "../small-matrix";
import type { FactorPosterior } from "../state/posterior";
import { heightOf, rowAt, type Table, valueAt } from "../state/table";
import type { Mixtures } from "./averaging";
import type { Batch } from "./batch";

/** One context's vectors for each side, and each cell's row among them, or -1. */
export interface ContextRows {
  readonly rows: Int32Array;
  readonly vectors: readonly Float32Array[];
}

/** Every list that leaves a context out asks for the same, until an update moves the weights. */
const averaged = new WeakMap<Table, Pick<Mixtures, "groups" | "weights"> & { readonly values: Float32Array }>();

const isSame = (a: readonly number[], b: readonly number[]) => a.length === b.length && a.every((x, k) => x === b[k]);

function withAverage(table: Table, { groups, weights }: Mixtures): Float32Array {
  const known = averaged.get(table);
  if (known && isSame(known.groups, groups) && isSame(known.weights, weights)) return known.values;
  const [height, rank] = [heightOf(table), table.blank.length];
  const values = lengthened(table.values, (height + 1) * rank);
  groups.forEach((group, entry) => {
    for (let j = 0; group < height && j < rank; j++)
      values[height * rank + j] += weights[entry] * values[group * rank + j];
  });
  averaged.set(table, { groups, weights, values });
  return values;
}

/** A context that is left out gets one more row: the average of the others. */
export function contextRows({ contexts, sides }: FactorPosterior, batch: Batch): ContextRows[] {
  return contexts.map((name, k) => {
    const { codes, mixtures } = batch.groupsOf([name]);
    const height = heightOf(sides[USER].contexts[k]);
    const rows = new Int32Array(codes.length);
    for (let row = 0; row < rows.length; row++)
      rows[row] = codes[row] >= height ? -1 : codes[row] < 0 && mixtures ? height : codes[row];
    const vectors = sides.map(({ contexts: { [k]: table } }) =>
      mixtures ? withAverage(table, mixtures) : table.values,
    );
    return { rows, vectors };
  });
}

/** The items whose rows the kernel's table has, and -1 for those that are new or updated. */
function settledItems(means: Table, items: Int32Array): Int32Array {
  const height = heightOf(means);
  const settled = new Int32Array(items.length);
  for (let row = 0; row < items.length; row++)
    settled[row] = items[row] < 0 || items[row] >= height || means.updated?.get(items[row]) ? -1 : items[row];
  return settled;
}

/** Adds a context value's row of `left` to the vector, and gives the user's product with its row of `right`. */
function addContext(vector: Float32Array, user: Float32Array, left: Float32Array, right: Float32Array, at: number) {
  let sum = 0;
  for (let k = 0; k < user.length; k++) {
    vector[k] += left[at + k];
    sum += user[k] * right[at + k];
  }
  return sum;
}

/** Adds user · (item + contexts) + contexts · item. Neighbouring cells with one user and situation share the work. */
export function addFactorScores(factors: FactorPosterior, batch: Batch, out: Float64Array): void {
  const { codes, size } = batch.cells;
  const [users, items] = factors.sides.map(({ means }) => means);
  const rank = users.blank.length;
  const table = rowTableOf(items.values, rank);
  const { vector } = table;
  const user = new Float32Array(rank);
  const settled = settledItems(items, codes[ITEM]);
  const contexts = contextRows(factors, batch);
  const columns = [codes[USER], ...contexts.map(({ rows }) => rows)];

  for (let from = 0, to = 0; from < size; from = to) {
    to = endOfRun(columns, from);
    if (from === 0 || codes[USER][from] !== codes[USER][from - 1]) user.set(rowAt(users, codes[USER][from]));
    vector.set(user);
    let shared = 0;
    for (let k = 0; k < contexts.length; k++) {
      const { rows, vectors } = contexts[k];
      if (rows[from] >= 0) shared += addContext(vector, user, vectors[USER], vectors[ITEM], rows[from] * rank);
    }
    table.addDots(settled, out, from, to);
    for (let row = from; row < to; row++)
      out[row] += settled[row] >= 0 ? shared : shared + inner(vector, rowAt(items, codes[ITEM][row]));
  }
}

export function addFactorVariances({ sides }: FactorPosterior, { codes, size }: Cells, out: Float64Array): void {
  sides.forEach(({ varianceRatios, variance }, side) => {
    for (let row = 0; row < size; row++) out[row] += variance * valueAt(varianceRatios, codes[side][row]);
  });
}
