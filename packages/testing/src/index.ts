export * from "./cinema";
export * from "./conformance";
export { SHAPES, type Simulation } from "./shapes";
export * from "./simulate";
