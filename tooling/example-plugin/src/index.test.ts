import { dataset, train } from "@ctxrec/core";
import { conformance } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { slopeOne } from "./index.js";

for (const { name, run } of conformance(slopeOne())) test(name, run);

test("weights each difference by the users who rated both items", async () => {
  const table = { ana: { a: 5, b: 3, c: 2 }, ben: { a: 3, b: 4 }, chen: { b: 2, c: 5 }, dara: { d: 1, e: 9 } };
  const rows = Object.entries(table).flatMap(([user, given]) =>
    Object.entries(given).map(([item, rating]) => ({ user, item, rating })),
  );
  const recommender = await train(slopeOne({ trust: 1 }), dataset(rows));
  // a is 0.5 above b for two users, and 3 above c for one.
  expect(recommender.predict({ user: "chen", item: "a" }).estimate).toBeCloseTo((2 * 2.5 + 1 * 8) / 3);
});
