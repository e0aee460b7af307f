import { biases } from "@ctxrec/baselines";
import { conformance } from "@ctxrec/testing";
import { describe, test } from "vitest";
import { liked, ripper } from "./index";

describe.each([
  ["ripper", ripper()],
  ["ripper with hybrid features", ripper({ features: "hybrid", lossRatio: 0.7 })],
  ["liked", liked({ base: biases() })],
  ["liked by threshold", liked({ base: biases(), cut: "threshold" })],
])("%s", (_, estimator) => {
  for (const { name, run } of conformance(estimator)) test(name, run);
});
