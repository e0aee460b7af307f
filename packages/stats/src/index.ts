export * from "./biases";
export * from "./correlations";
export * from "./fit-biases";
export * from "./liked";
export * from "./popularity";
export * from "./random";
export * from "./validation";
