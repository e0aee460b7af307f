import { wordCondition } from "@ctxrec/core/internal";
import { dataset, selectCells } from "@ctxrec/data";
import { rowDraws } from "@ctxrec/stats";
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { evidenceOf } from "./evidence";
import { FEATURE_SETS, featuresOf, layoutOf } from "./feature-sets";
import { outOfFold } from "./out-of-fold";

function valueAt({ values, holders }, example) {
  const holder = holders[example];
  if (holder < 0) return null;
  if (values.type === "set") return [...values.codes.subarray(values.offsets[holder], values.offsets[holder + 1])];
  return (values.numbers ?? values.codes)[holder];
}

const data = simulate({ rows: 400, users: 15, items: 30, contexts: [3, 2], tags: 2, repeats: 0.2, timestamps: true });
const draws = rowDraws(data, { seed: 1, keepPairs: true });

test.each(FEATURE_SETS)("no example's label or rating reaches its own %s features", async (name) => {
  const features = featuresOf(name, data.space, layoutOf(data.space));
  async function tableWith(row, rating, share) {
    const ratings = data.ratings.with(row, rating);
    const { rows, columns } = await outOfFold(
      features,
      { ...data, ratings },
      { draws, share, likedShare: 0.25 },
      async () => {},
    );
    return new Map(Array.from(rows, (at, example) => [at, columns.map((column) => valueAt(column, example))]));
  }
  await fc.assert(
    fc.asyncProperty(fc.nat(data.size - 1), fc.boolean(), async (row, sampled) => {
      const share = sampled ? Math.min(1, draws[row] + 0.1) : 1;
      const [hated, loved] = [await tableWith(row, 1, share), await tableWith(row, 5, share)];
      expect(hated.has(row)).toBe(true);
      expect(loved.get(row)).toEqual(hated.get(row));
      if (!sampled) expect(JSON.stringify([...loved])).not.toBe(JSON.stringify([...hated]));
    }),
    { numRuns: 8 },
  );
});

test("features match a calculation by hand", () => {
  const rows = [
    ["ana", "x", "kids", 1],
    ["ben", "x", "kids", 1],
    ["eli", "x", "alone", 0],
    ["ana", "y", "alone", 0],
    ["ben", "y", "kids", 0],
  ].map(([user, item, companion, rating]) => ({ user, item, companion, rating }));
  const small = dataset(rows);
  const evidence = evidenceOf(small, { byUser: new Float64Array(), overall: 1 });
  const read = (name, phrase) => {
    const features = featuresOf(name, small.space, layoutOf(small.space));
    const feature = features.find(({ condition }) =>
      wordCondition(condition({ operator: "has", value: 0 }), "owner").startsWith(phrase),
    );
    return valueAt(feature.learn(evidence)(selectCells(small, [0])), 0);
  };
  expect(read("collaborative", "user ana liked")).toEqual([0, 1]);
  expect(read("collaborative", "user ana disliked")).toEqual([2]);
  expect(read("collaborative", "the user liked")).toEqual([0]);
  // (2 liked + 5 × 0.4 overall) / (3 + 5), then (2 + 5 × 0.5) / (2 + 5).
  expect(read("contextual", "the item's liked share is")).toBe(50);
  expect(read("contextual", "the item's liked share for the same companion")).toBe(64);
});
