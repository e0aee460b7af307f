// In a log with types of event, a view is a choice and a purchase is the like. An item's conversion is
//
//   log((how far its users went + k) / (how far as many users go with any item + k))
//
// where a user goes from 0, at the lightest type of event, to 1 at the weightiest. 1 / k is the variance between
// items beyond Poisson noise (empirical Bayes, by moments). It enters with a fixed weight, as the chance of a like does.
import { ITEM, USER } from "@ctxrec/data";
import { sortRows } from "@ctxrec/data/internal";
import { codingOf, ensure, sumOf } from "@ctxrec/stats/internal";
import * as z from "zod";
import { defineSignal, type Log, type SignalModel } from "./signal";

/** At 1, an item that everyone looks at and nobody takes can still lead, since its odds of a look are so high. */
const WEIGHT = 2;

function conversionOf({ data }: Log): Float32Array | undefined {
  const weights = data.space.events?.map(({ weight }) => weight) ?? [];
  const [least, most] = [Math.min(...weights.filter((weight) => weight > 0)), Math.max(...weights)];
  const { events } = data;
  if (!events || !(most > least)) return undefined;
  const { offsets, rows, indices: users } = sortRows(codingOf(data, ITEM), codingOf(data, USER));
  const [met, went] = [new Float32Array(offsets.length - 1), new Float32Array(offsets.length - 1)];
  for (let item = 0; item < met.length; item++) {
    for (let k = offsets[item], furthest = 0; k < offsets[item + 1]; k++) {
      furthest = Math.max(furthest, ((weights[events[rows[k]]] ?? least) - least) / (most - least));
      if (k + 1 < offsets[item + 1] && users[k + 1] === users[k]) continue;
      met[item]++;
      went[item] += furthest;
      furthest = 0;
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
