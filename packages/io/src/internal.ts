// For ctxrec's own packages. Anything here may change in any release.

export { formatOf } from "./parse";
export { parseJson } from "./text/json";
