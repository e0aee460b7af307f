export * from "./cinema";
export { SHAPES, type Simulation } from "./shapes";
export * from "./simulate";
