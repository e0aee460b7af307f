import { definePlugin } from "@ctxrec/core";
import { gower, hierarchy, jaccard } from "./attribute-distances";
import { collaborative, content, knn } from "./estimators";
import { agreement, cosine, msd, pearson } from "./rating-distances";
import { cyclic, elapsed, equality, numeric } from "./value-distances";
import { exponential, gaussian, inverse, linear } from "./weightings";

export { type Distance, defineDistance, distances, type Gauge, type Material } from "./distance";
export { defineWeighting, type Weighting, weightings } from "./weightings";
export {
  agreement,
  collaborative,
  content,
  cosine,
  cyclic,
  elapsed,
  equality,
  exponential,
  gaussian,
  gower,
  hierarchy,
  inverse,
  jaccard,
  knn,
  linear,
  msd,
  numeric,
  pearson,
};

export default definePlugin("@ctxrec/knn", [
  ...[knn, collaborative, content],
  ...[agreement, pearson, cosine, msd, gower, jaccard, hierarchy, equality, numeric, cyclic, elapsed],
  ...[exponential, gaussian, inverse, linear],
]);
