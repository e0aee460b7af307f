import { defineEstimator, perCell } from "@ctxrec/core";
import { concatDatasets, findPair } from "@ctxrec/data/internal";
import { meanOf, pairsOf } from "@ctxrec/stats/internal";
import { expect, test } from "vitest";
import * as z from "zod";
import { conformance } from "./index";

const constant = (value) => ({ score: perCell(() => value) });
const sound = (data) => constant(meanOf(data.ratings));

async function failures(fitter) {
  const options = z.strictObject({});
  const estimator = defineEstimator({ id: "trial", description: "", options, create: () => fitter })();
  const failed = [];
  for (const { name, run } of conformance(estimator, { deterministic: true }))
    await run({ skip() {} }).catch(() => failed.push(name));
  return failed.join("\n");
}

test("a sound estimator passes every check", async () => {
  expect(await failures({ fit: sound })).toBe("");
});

let fits = 0;

test.each([
  ["same seed", { fit: () => constant(3 + fits++ / 1e6) }],
  ["inputs as they were", { fit: (data) => constant(data.ratings.sort()[0]) }],
  ["any batch", { fit: () => ({ score: ({ size }) => new Float64Array(size).fill(size) }) }],
  ["unknown users", { fit: () => ({ score: perCell(([user]) => 1 / (user + 1)) }) }],
  ["pure noise", { fit: () => ({ score: perCell(([user]) => 3 + (user % 2) / 2) }) }],
  ["one row", { fit: (data) => constant(1 / (data.size - 1)) }],
  ["order of the rows", { fit: (data) => constant(meanOf(data.ratings.subarray(0, 50))) }],
  ["are called", { fit: () => ({ score: perCell(([, item]) => item) }) }],
  [
    "cancelled",
    {
      fit: (data, run) =>
        run.tick(0).then(
          () => sound(data),
          () => sound(data),
        ),
    },
  ],
  ["progress", { fit: (data, run) => run.tick(50).then(() => sound(data)) }],
  ["saving", { fit: (data) => ({ ...sound(data), save: () => null }), restore: () => constant(0) }],
  ["no other user", { fit: (data) => ({ ...sound(data), explain: () => [{ text: "user7 liked it" }] }) }],
  ["forgotten user as", { fit: (data) => unchanging(pairsOf(data)) }],
  ["as often as they occur", { fit: () => ({ score: perCell(([, , context]) => [4.25, 1.25][context] ?? 2.75) }) }],
  ["in the place of the old", { fit: (data) => countingTwice(data) }],
  ["keeps nothing", { fit: ({ space }) => remembering(space.dimensions[0].members), restore: remembering }],
])("the check on %s catches an estimator that breaks it", async (name, fitter) => {
  expect(await failures(fitter)).toContain(name);
});

/** The user's mean, to which an update only ever adds. */
function countingTwice(data) {
  const meanBy = (user) => meanOf(data.ratings.filter((_, row) => data.codes[0][row] === user));
  return {
    score: perCell(([user]) => meanBy(user)),
    update: ({ added }) => countingTwice(concatDatasets([data, added])),
  };
}

function remembering(ids) {
  return { ...constant(3), update: () => remembering(ids), save: () => ids };
}

function unchanging(pairs) {
  return {
    score: perCell(([user, item]) => Number(findPair(pairs, user, item) >= 0)),
    update: () => unchanging(pairs),
  };
}
