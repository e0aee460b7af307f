import { readFile } from "node:fs/promises";
import { load } from "@ctxrec/core";
import { expect, test } from "vitest";
import { bayes } from "../index";

// Saved in version 1 from simulated ratings, after an update with new members and one that forgot u0 and u7.
const bytes = await readFile(new URL("../../fixtures/version-1-updated.ctxrec", import.meta.url));
const old = await load(bytes, [bayes]);
const savedAgain = await load(await old.save(), [bayes]);

test.each([
  ["u6", "i0", "out", "kids", 3.901876],
  ["u6", "i6", "work", "kids", 3.001475],
  ["u1", "i2", "work", "alone", 3.53064],
  ["u3", "i1", "home", "alone", 3.00308],
  ["u0", "i1", "home", "kids", 2.991885],
])("%s and %s, %s with %s, get the estimate that version 1 gave", (user, item, place, company, estimate) => {
  for (const model of [old, savedAgain])
    expect(model.predict({ user, item, context: { place, company } }).estimate).toBeCloseTo(estimate, 5);
});
