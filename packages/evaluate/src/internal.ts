// For ctxrec's own packages. Anything here may change in any release.

export { methodName } from "./comparison/advice";
export { shareOf } from "./context-test/verdict";
export { defaultSplitters } from "./splits/plan";
export { searchSpaceOf } from "./tuning/search-space";
export { listed, percent, rounded } from "./wording";
