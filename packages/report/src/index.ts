export { chartStyles } from "./chart-styles";
export * from "./curves";
export * from "./figures-table";
export * from "./report";
export * from "./standings";
