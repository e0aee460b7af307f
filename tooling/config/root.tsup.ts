import { resolve } from "node:path";
import { library } from "./tsup";

// From a git URL or the root's tarball, no other @ctxrec package can be installed. So there `ctxrec` holds them all.
export default library({
  folder: resolve("packages/ctxrec"),
  entries: ["index", "node"],
  paths: {
    "@ctxrec/*/node": ["./generated/declarations/*/src/node.d.ts"],
    "@ctxrec/*/internal": ["./generated/declarations/*/src/internal.d.ts"],
    "@ctxrec/*": ["./generated/declarations/*/src/index.d.ts"],
  },
});
