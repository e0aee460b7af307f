import { bestCuts } from "@ctxrec/stats/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defaultMetrics } from "../plugin";
import { precisionAtRecall } from "./likes";
import { metricValue } from "./metric";
import { diversity } from "./variety";

const space = { dimensions: [{ members: ["a", "b", "c"] }, { members: [..."0123456789"] }] };
const outcome = {
  test: { size: 6, space, codes: [Int32Array.of(0, 0, 0, 1, 1, 2)], ratings: Float64Array.of(5, 4, 1, 5, 2, 3) },
  estimates: Float64Array.of(4, 4, 4, 3, 2, 4),
  interval: { low: Float64Array.of(3, 4, 2, 1, 1, 3.5), high: Float64Array.of(5, 5, 5, 4, 3, 5) },
  fallback: Uint8Array.of(0, 0, 0, 0, 0, 1),
  likes: {
    truth: Uint8Array.of(1, 1, 0, 1, 0, 0),
    predicted: Uint8Array.of(1, 1, 1, 0, 0, 1),
    confidence: Float64Array.of(0.9, 0.5, 0.9, -0.1, -1, 0),
  },
  lists: [
    { row: 0, items: Int32Array.of(7, 1, 2), relevant: new Set([1, 2]) },
    { row: 3, items: Int32Array.of(1, 8, 9), relevant: new Set([1, 3, 4, 5]) },
    { row: 5, items: Int32Array.of(7), relevant: new Set([0]) },
  ],
  // Item 1 has three users, 7 has the first two, 2 and 8 have the first and the last, and the others none.
  usersByItem: { offsets: Int32Array.of(0, 0, 3, 4, 4, 4, 4, 4, 6, 7, 7), indices: Int32Array.of(0, 1, 2, 0, 0, 1, 2) },
  n: 3,
  seconds: { fit: 2, answer: 0.5 },
};

// The errors are 1, 0, 3, 2, 0, 1. User a has 2 hits of 3 calls and 2 likes, b 0 of 0 and 1, c 0 of 1 and 0.
// The discounts at ranks 1 to 3 are 1, 0.63093 and 0.5.
const BY_HAND = {
  rmse: Math.sqrt(15 / 6),
  mae: 7 / 6,
  interval_coverage: 3 / 6,
  answered: 5 / 6,
  precision: 2 / 4,
  recall: 2 / 3,
  f1: 4 / 7,
  macro_precision: (2 / 3 + 0) / 2,
  macro_recall: (1 + 0) / 2,
  macro_f1: (0.8 + 0 + 0) / 3,
  precision_at_recall: 2 / 3,
  ndcg: (1.13093 / 1.63093 + 1 / 2.13093 + 0) / 3,
  list_precision: (2 + 1 + 0) / 9,
  list_recall: (1 + 1 / 4 + 0) / 3,
  mrr: (1 / 2 + 1 + 0) / 3,
  catalogue_coverage: 5 / 10,
  diversity: (2 - (2 / Math.sqrt(6) + 1 / Math.sqrt(2) + 1 / Math.sqrt(3)) / 3 - 1 / Math.sqrt(3) / 3) / 2,
  novelty: (Math.log2(1.5 * 1 * 3) / 3 + Math.log2(1 * 3 * 3) / 3 + Math.log2(1.5)) / 3,
  long_tail: (1 / 3 + 2 / 3 + 0) / 3,
  fit_seconds: 2,
  answer_seconds: 0.5,
};

describe.each(defaultMetrics().map((metric) => [metric.toJSON().use, metric]))("%s", (id, metric) => {
  test("equals the value worked by hand", () => {
    expect(metricValue(metric.measure(outcome))).toBeCloseTo(BY_HAND[id], 5);
  });

  test("is blank for a model that lacks what it reads", () => {
    const { test, fallback, n, seconds } = outcome;
    const figure = metricValue(metric.measure({ test, fallback, n, seconds }));
    expect(figure === null).toBe(!/answered|seconds/.test(id));
  });
});

test("diversity by an attribute is the share of pairs that differ in it", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -1, max: 3 }), { minLength: 2, maxLength: 12 }), (genres) => {
      const attributes = [{ type: "category", name: "genre", codes: Int32Array.from(genres) }];
      const test = { space: { dimensions: [{}, { attributes }] } };
      const lists = [{ row: 0, items: Int32Array.from(genres.keys()) }];
      const pairs = genres.flatMap((genre, k) => genres.slice(0, k).map((other) => genre < 0 || genre !== other));
      const measured = diversity({ by: "Genre" }).measure({ ...outcome, test, lists });
      expect(metricValue(measured)).toBeCloseTo(pairs.filter(Boolean).length / pairs.length, 10);
    }),
  );
});

test("a higher floor on recall takes in more rows", () => {
  expect(metricValue(precisionAtRecall({ floor: 0.9 }).measure(outcome))).toBeCloseTo(3 / 5);
});

test("the best cuts equal a search over every threshold", () => {
  const rows = fc.array(fc.tuple(fc.integer({ min: 0, max: 6 }), fc.boolean()), { maxLength: 40 });
  fc.assert(
    fc.property(rows, (given) => {
      const all = [...given, [3, true]];
      const liked = all.filter(([, truth]) => truth).length;
      const floors = [0.1, 0.25, 0.5, 1];
      const expected = floors.map((floor) =>
        Math.max(
          ...all.map(([cut]) => {
            const called = all.filter(([confidence]) => confidence >= cut);
            const hits = called.filter(([, truth]) => truth).length;
            return hits / liked >= floor ? hits / called.length : 0;
          }),
        ),
      );
      const likes = { confidence: Float64Array.from(all, ([c]) => c), truth: Uint8Array.from(all, ([, t]) => +t) };
      expect(bestCuts(likes, floors).map(({ precision }) => precision)).toEqual(expected);
    }),
  );
});
