export { type Correlations, createCoRatings, type Similarity } from "./co-ratings";
export { addProduct, combine, createMatrix, crossProduct, fillNormal, type Matrix } from "./matrix";
export { createNearest, type NearestSizes } from "./nearest";
export { type RowTable, rowTableOf } from "./row-table";
export type { Arguments } from "./workspace/arguments";
export { evenChunks, groupChunks } from "./workspace/chunks";
export { withWorkspace } from "./workspace/lend";
export type { Workspace } from "./workspace/workspace";
