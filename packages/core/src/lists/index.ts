export type { Emptiness } from "./empty";
export { dimensionOfTarget } from "./filters/facets";
export type { Met } from "./filters/met";
export type { Condition, Where } from "./filters/where";
export {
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
export { type ListBatch, listItems, listsIn } from "./recommend";
export { builtInRerankers, type RerankOptions, rerankOptionsSchema } from "./rerankers/options";
export {
  type Candidate,
  type Catalogue,
  type Draft,
  defineReranker,
  type Reranker,
  type Reranking,
  rerankers,
} from "./rerankers/reranker";
export type { List, Result } from "./results";
export { topK } from "./top-k";
