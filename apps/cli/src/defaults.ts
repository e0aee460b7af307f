export * from "../../../packages/ctxrec/src/internal";
