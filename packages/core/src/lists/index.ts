export { dimensionOfTarget } from "./facets";
export type { Met } from "./grid";
export * from "./options";
export type { List, Result } from "./results";
export { topItems } from "./score-grid";
export * from "./top-k";
