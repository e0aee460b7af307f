import { conformance } from "@ctxrec/testing";
import { describe, test } from "vitest";
import { biases, mean, mf, popularity, regression } from "./index";

describe.each([
  ["mean", mean(), true],
  ["biases", biases(), true],
  ["popularity", popularity(), true],
  ["mf", mf(), false],
  ["regression", regression(), false],
])("%s", (_, estimator, deterministic) => {
  for (const { name, run } of conformance(estimator, { deterministic })) test(name, run);
});
