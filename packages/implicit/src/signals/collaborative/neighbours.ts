import { topK } from "@ctxrec/core/internal";
import { ITEM, type Space } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import { createSparseSums, type SparseRowSums } from "@ctxrec/kernels/internal";
import { Overlay } from "@ctxrec/stats";
import { codesWithin, ensure, isCsr } from "@ctxrec/stats/internal";
import * as z from "zod";
import { isOrdered } from "../../events/events";
import { SPANS, weightiest } from "../../events/profile";
import { SparseSums } from "../../events/slots";
import { defineSignal, type Feature, isAsGood, itemCountOf, type SignalModel } from "../signal";
import { fitNeighbours, NEIGHBOURS, type Neighbours, powersOf } from "./co-occurrence";
import { type Links, linked, MOST_LINKS, restoredLinks, type SavedLinks, savedLinks } from "./links";

type State = Neighbours & { readonly popularity: Int32Array };

/** A question reads the rows of this many of its user's choices. */
const MOST_ROWS = { ordered: 50, unordered: 40 };
const COUNTS = ["chosen with", "chosen after", "chosen before"];

const alike = new SparseSums(1);

function featuresOf(width: number): Feature[] {
  if (width === 1) return [{ name: `${COUNTS[0]}: ${SPANS[0]}`, prior: 0.1, floor: 0.02 }];
  return COUNTS.flatMap((count, k) =>
    SPANS.map((span) => ({ name: `${count}: ${span}`, prior: k < 2 ? 0.12 : 0.04, floor: 0.02 })),
  );
}

/** What all versions of one fit share. */
type Shared = { sums?: SparseRowSums };

function sumsFor(state: State, space: Space, shared: Shared): SparseRowSums {
  const items = itemCountOf(space);
  if (shared.sums && shared.sums.room.columns >= items) return shared.sums;
  const entries = MOST_ROWS.ordered * (NEIGHBOURS + MOST_LINKS);
  shared.sums = createSparseSums(state, { columns: 2 * items, entries, extra: MOST_LINKS });
  return shared.sums;
}

function neighboursModel(state: State, links: Links, space: Space, shared: Shared = {}): SignalModel {
  const { offsets, indices, values, width, popularity } = state;
  /** Without an order, the rarer of a long history's items say most, and least of it is in the other signals. */
  const rarityOf = (item: number) => powersOf(popularity[item] ?? 0).toCosine;

  function eachNeighbour(item: number, visit: (other: number, values: ArrayLike<number>, from: number) => void) {
    if (item < popularity.length)
      for (let k = offsets[item]; k < offsets[item + 1]; k++) visit(indices[k], values, k * width);
    const own = links.get(item) ?? [];
    for (let at = 0; at < own.length; at += 1 + width) visit(own[at], own, at + 1);
  }

  return {
    features: featuresOf(width),
    ask(question) {
      const { choices, recency, spans } = question;
      const sums = sumsFor(state, space, shared);
      const read =
        spans === 1 ? weightiest(question, MOST_ROWS.unordered, rarityOf) : weightiest(question, MOST_ROWS.ordered);
      sums.clear();
      for (const choice of read) {
        const item = choices.indices[choice];
        for (let span = 0; span < spans; span++) sums.weights[span] = recency[choice * spans + span];
        if (item < popularity.length) sums.addRow(item);
        const latest = links.get(item);
        if (latest) sums.addEntries(latest);
      }
      return {
        fill: sums.fill,
        propose(pool) {
          // Together over the history and of late, and next of late.
          for (const feature of width === 1 ? [0] : [0, 1, 5]) pool.propose(sums.touched(), sums.sumsOf(feature), 1.5);
        },
        reason(feature, item, raises) {
          const [count, span] = [Math.floor(feature / spans), feature % spans];
          const pulls = new Float64Array(choices.indices.length);
          for (const k of read)
            eachNeighbour(choices.indices[k], (other, values, from) => {
              if (other === item) pulls[k] += values[from + count] * recency[k * spans + span];
            });
          const [best] = topK(pulls, 1);
          if (!raises || !(pulls[best] > 0)) return undefined;
          const items = [labelOf(space.dimensions[ITEM], choices.indices[best])];
          return { kind: "together", items, ...(count === 1 && { next: true }) };
        },
      };
    },
    similarity(item, others, column) {
      alike.clear();
      let best = 0;
      eachNeighbour(item, (other, values, from) => {
        const at = alike.at(other);
        alike.sums[at] += values[from] * powersOf(popularity[other] ?? 1).toCosine;
        best = Math.max(best, alike.sums[at]);
      });
      if (best === 0) return undefined;
      for (let k = 0; k < others.length; k++) {
        const slot = alike.find(others[k]);
        if (slot >= 0) column[k] = alike.sums[slot] / best;
      }
      return 0.5;
    },
    update: ({ revisions, space }) =>
      neighboursModel(state, linked(links, width, popularity, revisions), space, shared),
    save: () => ({ ...state, links: savedLinks(links, width) }),
  };
}

export const neighbours = defineSignal({
  id: "neighbours",
  description: "What is chosen with, after and before the user's items, over the whole catalogue",
  options: z.strictObject({}),
  create: () => ({
    async fit({ data, events, choices, popularity, workspace }, run, trial) {
      // With an order, the events that were held out are the newest, and matter more.
      if (isAsGood(trial, isOrdered(events) ? 0.005 : 0.02)) return trial.model;
      const fitted = await fitNeighbours(workspace, choices, popularity, isOrdered(events), run);
      return neighboursModel({ ...fitted, popularity }, new Overlay(), data.space);
    },
    restore(saved, { space, events }) {
      const { links, ...state } = saved as State & { links: SavedLinks };
      const { offsets, indices, values, width, popularity } = state;
      const count = itemCountOf(space);
      const rows =
        isCsr(offsets, indices, count) &&
        offsets.length === popularity.length + 1 &&
        popularity.every((_, item) => offsets[item + 1] - offsets[item] <= NEIGHBOURS);
      const inSpace =
        codesWithin(links.items, 0, count) &&
        codesWithin(links.others, 0, count) &&
        links.values.length === width * links.items.length;
      ensure(
        rows && inSpace && width === (isOrdered(events) ? 3 : 1) && values.length === width * indices.length,
        "its neighbours",
      );
      return neighboursModel(state, restoredLinks(links, width), space);
    },
  }),
});
