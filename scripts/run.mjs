// What the root's npm scripts call: `prepare`, `build [FILTER]`, or a ctxrec command with its arguments.
import { build } from "./bootstrap.mjs";

const [task, filter] = process.argv.slice(2);

// `pnpm install` runs the root's `prepare` too, which is meant for `npm install` and `npm pack` alone.
const nested = process.env.CTXREC_BOOTSTRAP || process.env.npm_config_user_agent?.startsWith("pnpm");
if (task === "prepare" && nested) process.exit(0);

const isCommand = task !== "build" && task !== "prepare";
// Only `demo` needs the site, so no other command waits for it.
build(isCommand && task !== "demo" ? "@ctxrec/cli" : (task === "build" && filter) || "./apps/*");

if (isCommand) {
  // npm starts scripts in the root, but a relative path means from where it was typed.
  process.chdir(process.env.INIT_CWD ?? ".");
  await import("../apps/cli/dist/bin.js");
}
