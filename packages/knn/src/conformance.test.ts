import { conformance } from "@ctxrec/testing";
import { describe, test } from "vitest";
import { collaborative, inverse, knn } from "./index";

const cases = {
  knn: conformance(knn()),
  "knn with fixed weights": conformance(knn({ learn: false, shrinkage: 3, metric: "euclidean" }), {
    deterministic: true,
  }),
  "knn by eq. 6": conformance(knn({ learn: false, shrinkage: 30, metric: "reduction", weighting: inverse(), k: 10 })),
  collaborative: conformance(collaborative({ k: 10 })),
};

describe.each(Object.entries(cases))("%s", (_, checks) => {
  for (const { name, run } of checks) test(name, run);
});
