// EASE (Steck 2019) among the most popular items only, so that its dense matrix has a fixed greatest size.
import { type Run, topK } from "@ctxrec/core";
import { UNKNOWN } from "@ctxrec/data";
import { createMatrix, type Workspace } from "@ctxrec/kernels";
import type { Matrix } from "@ctxrec/stats";
import { BLOCK, invert } from "./invert";
import { itemsOf } from "./log";

export type Ease = {
  /** Each item's place in the head, or UNKNOWN. */
  readonly places: Int32Array;
  readonly size: number;
  /** Row i, column j: what having met item i adds to item j. */
  readonly weights: Float32Array;
};

/** The places of those of some items that are in the head. */
function placesOf(places: Int32Array, items: Int32Array): number[] {
  const found = [];
  for (let k = 0; k < items.length; k++) if (places[items[k]] >= 0) found.push(places[items[k]]);
  return found;
}

/** The sum of some rows, four at a time. */
function sumRows({ size, weights }: Ease, rows: readonly number[]): Float64Array {
  const sums = new Float64Array(size);
  let k = 0;
  for (; k + 3 < rows.length; k += 4) {
    const [a, b, c, d] = rows.slice(k, k + 4).map((row) => row * size);
    for (let j = 0; j < size; j++)
      sums[j] = sums[j] + weights[a + j] + weights[b + j] + weights[c + j] + weights[d + j];
  }
  for (; k < rows.length; k++) for (let j = 0, row = rows[k] * size; j < size; j++) sums[j] += weights[row + j];
  return sums;
}

function addCoOccurrences(gram: Float32Array, size: number, places: Int32Array, counts: Matrix): void {
  for (let user = 0; user < counts.offsets.length - 1; user++) {
    const head = placesOf(places, itemsOf(counts, user));
    for (let i = 0; i < head.length; i++) for (let j = 0, row = head[i] * size; j <= i; j++) gram[row + head[j]]++;
  }
  for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) gram[j * size + i] = gram[i * size + j];
}

export async function fitEase(
  workspace: Workspace,
  counts: Matrix,
  popularity: Int32Array,
  settings: { readonly head: number; readonly ridge: number },
  run: Run,
): Promise<Ease> {
  const free = workspace.mark();
  // In the order of their codes, so that a user's sorted items have sorted places.
  const head = topK(popularity, settings.head).sort((a, b) => a - b);
  const places = new Int32Array(popularity.length).fill(UNKNOWN);
  head.forEach((item, place) => {
    places[item] = place;
  });
  const size = Math.ceil(head.length / BLOCK) * BLOCK;
  const matrix = createMatrix(workspace, size, size);
  const { data } = matrix;
  addCoOccurrences(data, size, places, counts);
  for (let k = 0; k < size; k++) data[k * size + k] += settings.ridge;
  await invert(workspace, matrix, run);
  // Steck, eq. 8: B = −P / diag(P), with a zero diagonal.
  const diagonal = new Float32Array(size).map((_, k) => data[k * size + k]);
  const weights = new Float32Array(size * size);
  for (let i = 0; i < size; i++)
    for (let j = 0; j < size; j++) weights[i * size + j] = i === j ? 0 : -data[i * size + j] / diagonal[j];
  free();
  return { places, size, weights };
}

/** Writes the scores of some items for a user who has met those in `history`. */
export function scoreEase(ease: Ease, history: Int32Array, items: Int32Array, out: Float64Array): void {
  const { places, size, weights } = ease;
  const met = placesOf(places, history);
  if (items.length < size / 4) {
    for (let row = 0; row < items.length; row++) {
      const place = places[items[row]];
      if (place >= 0) for (const other of met) out[row] += weights[other * size + place];
    }
    return;
  }
  // For a long list, adding whole rows is far kinder to the cache than reading down columns.
  const sums = sumRows(ease, met);
  for (let row = 0; row < items.length; row++) if (places[items[row]] >= 0) out[row] = sums[places[items[row]]];
}

/** The few items in a history that add most to an item's score. */
export function closestItems({ places, size, weights }: Ease, history: Int32Array, item: number): number[] {
  const pulls = Array.from(history, (other) => (places[other] < 0 ? 0 : weights[places[other] * size + places[item]]));
  return topK(pulls, 3).flatMap((k) => (pulls[k] > 0 ? [history[k]] : []));
}
