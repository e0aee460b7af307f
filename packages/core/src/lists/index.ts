export type { Emptiness } from "./empty";
export { dimensionOfTarget } from "./filters/facets";
export type { Met } from "./filters/met";
export {
  type Condition,
  type Filters,
  type ListQuery,
  listQuerySchema,
  type RecommendOptions,
  recommendOptionsSchema,
  type SimilarOptions,
  type SimilarQuery,
  similarOptionsSchema,
  similarQuerySchema,
} from "./options";
export { listItems, topItems } from "./recommend";
export type { List, Result } from "./results";
export { topK } from "./top-k";
