import { conformance } from "@ctxrec/testing";
import { describe, test } from "vitest";
import { bayes } from "./index";

describe.each([
  ["the default blend", bayes({ sweeps: 50, factors: 8 })],
  ["two short chains of the probit", bayes({ sweeps: 48, chains: 2, factors: 2, likelihood: "probit" })],
])("%s", (_, estimator) => {
  for (const { name, run } of conformance(estimator)) test(name, run);
});
