import { ITEM, type Space } from "@ctxrec/data";
import { DAY } from "@ctxrec/data/internal";
import * as z from "zod";
import type { Events } from "../events/events";
import { SPANS } from "../events/profile";
import { SparseSums } from "../events/slots";
import { defineSignal, type Feature, type SignalModel } from "./signal";

const HOUR = DAY / 24;
/** Only the latest events are read, so that a question costs the same for the heaviest user. */
const MOST_EVENTS = 2000;

const REJECTED: Feature = { name: "rejected by the user", prior: -5, fixed: true };
const OWN = ["own events", "own events at this hour", "own events at this hour of the week", "own events of late"];

function featuresOf(space: Space, { contexts }: Events): Feature[] {
  const inContexts = contexts.map((_, k) => `own events with this ${space.dimensions[ITEM + 1 + k].name}`);
  const counts = [...OWN, ...inContexts].map((name, k) => ({ name, prior: k === 0 ? 0.3 : 0, floor: 0.1 }));
  return [REJECTED, ...SPANS.map((span) => ({ name: `own item: ${span}`, prior: 0, floor: 0.05 })), ...counts];
}

/** 1 at the same point of a cycle, falling by half in three quarters of an hour. */
function closeness(elapsed: number, cycle: number): number {
  const apart = Math.abs(elapsed - cycle * Math.round(elapsed / cycle));
  return 1 / (1 + (apart / (0.75 * HOUR)) ** 2);
}

function repeatsModel(features: readonly Feature[]): SignalModel {
  const own = new SparseSums(features.length);
  const counts = 1 + SPANS.length;
  return {
    features,
    ask({ events, choices, recency, cell, now }) {
      own.clear();
      for (const item of choices.rejected) {
        const at = own.at(item);
        own.sums[at] = 1;
      }
      const { items, weights, times, contexts } = events;
      if (features.length > 1) {
        for (let k = 0; k < choices.indices.length; k++) {
          const at = own.at(choices.indices[k]);
          for (let span = 0; span < SPANS.length; span++) own.sums[at + 1 + span] = recency[k * SPANS.length + span];
        }
        const isTimed = times && cell.values.some((column) => column?.[0] === now);
        for (let k = Math.max(0, items.length - MOST_EVENTS); k < items.length; k++) {
          const at = own.at(items[k]) + counts;
          const { sums } = own;
          if (weights[k] <= 0 || sums[at - counts] > 0) continue;
          sums[at]++;
          const elapsed = times ? now - times[k] : Number.NaN;
          if (!Number.isNaN(elapsed)) {
            sums[at + 1] += isTimed ? closeness(elapsed, DAY) : 0.2;
            sums[at + 2] += isTimed ? closeness(elapsed, 7 * DAY) : 0.03;
            sums[at + 3] += 1 / (1 + Math.abs(elapsed) / DAY);
          }
          for (let c = 0; c < contexts.length; c++)
            if (contexts[c][k] >= 0 && contexts[c][k] === cell.codes[ITEM + 1 + c][0]) sums[at + OWN.length + c]++;
        }
      }
      return {
        fill: (asked, columns) => own.fill(asked, columns),
        propose(pool) {
          if (features.length === 1) return;
          for (const column of [1, counts])
            pool.propose(own.codes.subarray(0, own.size), own.sums.subarray(column), 1, own.width);
        },
        reason(feature, item, raises) {
          if (feature === 0) return raises ? undefined : { kind: "rejected", by: "you" };
          return raises && choices.indices.includes(item) ? { kind: "repeat" } : undefined;
        },
      };
    },
    save: () => features.length > 1,
  };
}

export const repeats = defineSignal({
  id: "repeats",
  description: "How often, how lately and in what contexts the user chose this very item, and whether they rejected it",
  options: z.strictObject({}),
  create: () => ({
    fit: ({ data, events, repeats }) => repeatsModel(repeats ? featuresOf(data.space, events) : [REJECTED]),
    restore: (repeats, { space, events }) => repeatsModel(repeats ? featuresOf(space, events) : [REJECTED]),
  }),
});
