// For ctxrec's own packages. Anything here may change in any release.

export { addressOf } from "./redis";
