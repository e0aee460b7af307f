export type { Source } from "./bytes";
export { type ColumnDescription, describeDataset } from "./describe";
export { type ParseOptions, parseTable } from "./parse";
export { type Cell, type CsvOptions, csvChunks, jsonChunks, type Place } from "./write";
