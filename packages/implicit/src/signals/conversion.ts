// In a log with types of event, a view is a choice and a purchase is the like. An item's conversion is
//
//   log((how far its users went + k) / (how far as many users go with any item + k))
//
// where a user goes from 0, at the lightest type of event, to 1 at the weightiest. 1 / k is the variance between
// items beyond Poisson noise (empirical Bayes, by moments). It enters with a fixed weight, as the chance of a like does.
import { ensure, sumOf } from "@ctxrec/stats/internal";
import * as z from "zod";
import { SparseSums } from "../events/slots";
import { defineSignal, itemCountOf, type Log, type SignalModel } from "./signal";

/** At 1, an item that everyone looks at and nobody takes can still lead, since its odds of a look are so high. */
const WEIGHT = 2;

function conversionOf({ data, rows, events: { offsets, items } }: Log): Float32Array | undefined {
  const weights = data.space.events?.map(({ weight }) => weight) ?? [];
  const [least, most] = [Math.min(...weights.filter((weight) => weight > 0)), Math.max(...weights)];
  const types = data.events;
  if (!types || !(most > least)) return undefined;
  const [met, went] = [0, 1].map(() => new Float32Array(itemCountOf(data.space)));
  const furthest = new SparseSums(1);
  for (let user = 0; user + 1 < offsets.length; user++) {
    furthest.clear();
    for (let k = offsets[user]; k < offsets[user + 1]; k++) {
      const at = furthest.at(items[k]);
      furthest.sums[at] = Math.max(furthest.sums[at], ((weights[types[rows[k]]] ?? least) - least) / (most - least));
    }
    for (let slot = 0; slot < furthest.size; slot++) {
      met[furthest.codes[slot]]++;
      went[furthest.codes[slot]] += furthest.sums[slot];
    }
  }
  const usual = sumOf(went) / sumOf(met) || 0;
  const expected = met.map((users) => usual * users);
  const excess = sumOf(expected.map((mean, item) => (went[item] - mean) ** 2 - mean));
  const variance = Math.min(1, Math.max(0, excess / sumOf(expected.map((mean) => mean ** 2)))) || 0;
  return went.map((sum, item) => Math.log((1 + variance * sum) / (1 + variance * expected[item])));
}

const conversionModel = (byItem: Float32Array): SignalModel => ({
  features: [{ name: "conversion", prior: WEIGHT, fixed: true }],
  ask: () => ({
    fill(items, [column]) {
      for (let row = 0; row < items.length; row++) column[row] = byItem[items[row]] ?? 0;
    },
    reason: (_, item) => (byItem[item] > 0 ? { kind: "converts" } : undefined),
  }),
  save: () => byItem,
});

export const conversion = defineSignal({
  id: "conversion",
  description: "How often those who look at an item go on to a weightier event, such as a purchase",
  options: z.strictObject({}),
  create: () => ({
    fit(log) {
      const byItem = conversionOf(log);
      return byItem && conversionModel(byItem);
    },
    restore(saved) {
      ensure(saved instanceof Float32Array, "its conversions");
      return conversionModel(saved);
    },
  }),
});
