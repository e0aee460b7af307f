export { FILE_LIMITS, type Source } from "./bytes";
export { type ColumnDescription, describeDataset } from "./describe";
export { formatOf, type ParseOptions, parseTable } from "./parse";
export { parseJson } from "./text/json";
export { type Cell, type CsvOptions, csvChunks, jsonChunks, type Place } from "./write";
