export { evenChunks, groupChunks } from "./chunks";
export * from "./co-ratings";
export { paddedWidth } from "./compile";
export * from "./matrix";
export * from "./nearest";
export * from "./row-table";
export { type Arguments, MAX_WIDTH, type Workspace, withWorkspace } from "./workspace";
