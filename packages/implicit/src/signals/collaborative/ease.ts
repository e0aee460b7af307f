// EASE (Steck 2019): the ridge regression of each item on all the others, B = I − P / diag(P) with P = (X'WX + λI)⁻¹.
// It covers the most popular items only, so that its dense matrix has a fixed greatest size.
import type { Run } from "@ctxrec/core";
import { topK } from "@ctxrec/core/internal";
import { type Csr, ITEM, type Space, UNKNOWN } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import { groupChunks, type Workspace } from "@ctxrec/kernels";
import { createRowSums, type RowSums } from "@ctxrec/kernels/internal";
import { codesWithin, ensure } from "@ctxrec/stats/internal";
import * as z from "zod";
import { defineSignal, isAsGood, itemCountOf, type SignalModel } from "../signal";
import { paddedSize, sweep, triangleChunks } from "./invert";
import { transposeInto } from "./transpose";

type Ease = {
  /** Each item's place in the head, or UNKNOWN. */
  readonly places: Int32Array;
  readonly size: number;
  /** Row i, column j: what having met item i adds to item j. */
  readonly weights: Float32Array;
};

/** Each user's items in the head, by their places. */
function withinHead({ offsets, indices }: Csr, places: Int32Array): Csr {
  const [ends, kept] = [new Int32Array(offsets.length), new Int32Array(indices.length + 1)];
  let end = 0;
  for (let user = 0; user + 1 < offsets.length; ends[++user] = end) {
    for (let k = offsets[user], last = offsets[user + 1]; k < last; k++) {
      kept[end] = places[indices[k]];
      end += +(kept[end] >= 0);
    }
  }
  return { offsets: ends, indices: kept.subarray(0, end) };
}

/**
 * A busy user has many more pairs, each of which says less: 1 / √(their choices + 20), scaled to a mean of 1 over all
 * choices. On inner splits of MovieLens 1M and InstEval it adds 0.5% to the NDCG.
 */
export function userWeights({ offsets, indices }: Csr): Float32Array {
  const weights = new Float32Array(offsets.length - 1);
  let total = 0;
  for (let user = 0; user < weights.length; user++) {
    const count = offsets[user + 1] - offsets[user];
    weights[user] = (count + 20) ** -0.5;
    total += count * weights[user];
  }
  return weights.map((weight) => (weight * indices.length) / total);
}

export async function fitEase(
  workspace: Workspace,
  choices: Csr,
  popularity: Int32Array,
  settings: { readonly head: number; readonly ridge: number },
  run: Run,
): Promise<Ease> {
  const head = topK(popularity, settings.head);
  const places = new Int32Array(popularity.length).fill(UNKNOWN);
  for (const [place, item] of head.entries()) places[item] = place;
  const size = paddedSize(head.length);
  const matrix = workspace.floats(size * size);
  const byItem = transposeInto(workspace, withinHead(choices, places), size);
  const byUser = transposeInto(workspace, byItem, choices.offsets.length - 1);
  workspace.run("countPairs", groupChunks(byItem.offsets, 200, size), {
    ...{ columnOffsets: byItem.offsets, users: byItem.indices, userOffsets: byUser.offsets, columns: byUser.indices },
    ...{ weights: workspace.floats(userWeights(choices)), ridge: settings.ridge, size, matrix },
  });
  await sweep(workspace, matrix, size, run);
  const diagonal = workspace.floats(size);
  for (let k = 0; k < size; k++) [diagonal[k], matrix[k * size + k]] = [matrix[k * size + k], 0];
  workspace.run("easeWeights", triangleChunks(size), { size, diagonal, matrix });
  return { places, size, weights: matrix.slice() };
}

function easeModel(ease: Ease, space: Space, shared: { table?: RowSums; head?: Int32Array } = {}): SignalModel {
  const { places, size, weights } = ease;
  const placeOf = (item: number) => (item >= 0 && item < places.length ? places[item] : UNKNOWN);
  function headItems() {
    const head = new Int32Array(places.reduce((most, place) => Math.max(most, place + 1), 0));
    for (let item = 0; item < places.length; item++) if (places[item] >= 0) head[places[item]] = item;
    return head;
  }
  return {
    features: [{ name: "items met", prior: 2 }],
    ask({ choices: { indices } }) {
      shared.table ??= createRowSums(weights, size);
      const { table } = shared;
      let count = 0;
      for (let k = 0; k < indices.length; k++) {
        const place = placeOf(indices[k]);
        if (place < 0) continue;
        table.rows[count] = place;
        table.weights[count++] = 1;
      }
      const sums = table.sum(count);
      return {
        fill(items, [column]) {
          for (let row = 0; row < items.length; row++) {
            const place = placeOf(items[row]);
            if (place >= 0) column[row] = sums[place];
          }
        },
        propose(pool) {
          shared.head ??= headItems();
          if (count > 0) pool.propose(shared.head, sums, 1);
        },
        reason(_, item) {
          const pulls = Array.from(indices, (own) =>
            placeOf(own) < 0 ? 0 : weights[placeOf(own) * size + placeOf(item)],
          );
          const closest = topK(pulls, 2).filter((k) => pulls[k] > 0);
          const items = closest.map((k) => labelOf(space.dimensions[ITEM], indices[k]));
          return items.length > 0 ? { kind: "together", items } : { kind: "rest" };
        },
      };
    },
    update: (change) => easeModel(ease, change.space, shared),
    save: () => ease,
  };
}

export const easeOptions = z.strictObject({
  head: z
    .int()
    .min(1)
    .max(8192)
    .optional()
    .describe(
      "How many of the most popular items get item-to-item weights (EASE). Default: by the events, up to 1,024, or 2,048 beside an estimator",
    ),
  ridge: z
    .number()
    .min(1)
    .default(400)
    .describe("The ridge on the item-to-item weights, counted in users")
    .meta({ tune: [20, 2000] }),
});

export const ease = defineSignal({
  id: "ease",
  description: "Item-to-item weights among the popular items (EASE)",
  options: easeOptions,
  create: (options) => ({
    async fit({ data, audiences, popularity, base, workspace }, run, trial) {
      if (isAsGood(trial, 0.05)) return trial.model;
      const head = Math.min(
        popularity.length,
        options.head ?? Math.min(base ? 2048 : 1024, Math.ceil(4 * Math.sqrt(data.size))),
      );
      return easeModel(await fitEase(workspace, audiences, popularity, { ...options, head }, run), data.space);
    },
    restore(saved, { space }) {
      const state = saved as Ease;
      const { places, size, weights } = state;
      const square = size > 0 && size === paddedSize(size) && weights.length === size ** 2;
      ensure(square && places.length <= itemCountOf(space) && codesWithin(places, UNKNOWN, size), "its item weights");
      return easeModel(state, space);
    },
  }),
});
