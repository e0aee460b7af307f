export { FILE_LIMITS, type Source } from "./bytes";
export * from "./describe";
export { parseJson } from "./json";
export * from "./parse";
export * from "./write";
