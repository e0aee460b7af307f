// For ctxrec's own packages. Anything here may change in any release.

export { paddedWidth } from "./compile";
export { createFoldIn, type FoldIn } from "./fold-in";
export { blocksOf, takeScaled } from "./matrix";
export type { Nearest } from "./nearest";
export { createNetwork, type Network, type NetworkShape, parameterCount, SCALING } from "./network";
export { rankerKernels } from "./ranker";
export { wasmRefusal } from "./refusals";
export { createRowSums, type RowSums } from "./row-sums";
export { createSparseSums, type SparseRowSums } from "./sparse-sums";
export { createVotes, type Votes } from "./votes";
export { withForcedHelper } from "./workspace/lend";
export { MAX_WIDTH } from "./workspace/workspace";
