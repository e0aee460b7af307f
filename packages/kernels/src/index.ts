export { evenChunks, groupChunks } from "./chunks";
export * from "./co-ratings";
export { paddedWidth } from "./compile";
export { withForcedHelper, withWorkspace } from "./lend";
export * from "./matrix";
export * from "./nearest";
export { isWasmRefusal, wasmRefusal } from "./refusals";
export * from "./row-table";
export { type Arguments, MAX_WIDTH, type Workspace } from "./workspace";
