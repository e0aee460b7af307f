import { conformance } from "@ctxrec/testing";
import { describe, test } from "vitest";
import { bayes } from "./index";

describe.each([
  ["the default blend", bayes({ sweeps: 50, factors: 8 })],
  ["the probit", bayes({ likelihood: "probit" })],
  [
    "one short chain of the probit",
    bayes({ terms: ["1 | user", "1 | item"], sweeps: 48, factors: 2, likelihood: "probit" }),
  ],
])("%s", (_, estimator) => {
  for (const { name, run } of conformance(estimator)) test(name, run);
});
