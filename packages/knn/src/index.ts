import { definePlugin } from "@ctxrec/core";
import { gower, hierarchy, jaccard } from "./distances/attributes";
import { agreement, cosine, msd, pearson } from "./distances/ratings";
import { cyclic, elapsed, equality, numeric } from "./distances/values";
import { exponential, gaussian, inverse, linear } from "./distances/weightings";
import { collaborative, content, knn } from "./estimators";

export {
  type Distance,
  type DistanceFunction,
  type DistanceInputs,
  defineDistance,
  distances,
} from "./distances/distance";
export { defineWeighting, type Weighting, weightings } from "./distances/weightings";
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
