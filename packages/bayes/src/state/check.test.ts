import { createRun } from "@ctxrec/core/internal";
import { simulate } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { bayes } from "../index";

const data = simulate({ rows: 300, users: 20, items: 30 });
const estimator = bayes({ sweeps: 4, factors: 2 });
const saved = (await estimator.fit(data, createRun())).save();

test.each([
  ["an offset past its list", (fit) => fit.pairings['["user","context0"]'].offsets.fill(2e9, 1, 2), /the groups of/],
  ["a code past its key", (fit) => fit.pairings['["user","context0"]'].indices.fill(99), /the groups of/],
  ["a missing pairing", (fit) => delete fit.pairings['["item","context0"]'], /the groups of/],
  ["a term of another width", (fit) => fit.components[0].posterior.terms[1].means.blank.push(0), /coefficients/],
  ["a side of another rank", (fit) => fit.components[0].posterior.factors.sides[1].means.blank.pop(), /the factors/],
  ["a noise below 0", (fit) => Object.assign(fit.components[0].posterior, { noise: -1 }), /posterior.noise/],
])("a state with %s is refused", (_, forge, message) => {
  const forged = structuredClone(saved);
  forge(forged.state);
  expect(() => estimator.restore(forged, data.space)).toThrow(message);
});
