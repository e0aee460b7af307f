import { biases, mf, popularity } from "@ctxrec/baselines";
import { conformance } from "@ctxrec/testing";
import { describe, test } from "vitest";
import { reduction } from "./index";

describe.each([
  ["discovered", reduction({ base: mf(), rivals: [biases()] })],
  ["exact", reduction({ base: biases(), segments: "exact", minRatings: 60 })],
  ["generalised", reduction({ base: biases(), segments: "generalised", attributes: true, minRatings: 250 })],
  ["of a ranker", reduction({ base: popularity() })],
])("%s", (_, estimator) => {
  for (const { name, run } of conformance(estimator)) test(name, run);
});
