export * from "./estimator";
export * from "./model";
export * from "./plugin";
export * from "./registry";
export * from "./run";
