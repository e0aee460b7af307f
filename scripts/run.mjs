// What the root's npm scripts call: `prepare`, `build [FILTER]...`, or a ctxrec command with its arguments.
import { build } from "./bootstrap.mjs";

const [task, ...filters] = process.argv.slice(2);
const APPS = "./apps/*";

if (task === "prepare") {
  // `pnpm install` runs the root's `prepare` too, which is meant for `npm install` and `npm pack` alone.
  const nested = process.env.CTXREC_BOOTSTRAP || process.env.npm_config_user_agent?.startsWith("pnpm");
  if (!nested) build(APPS, "//");
} else if (task === "build") {
  build(...(filters.length > 0 ? filters : [APPS]));
} else {
  // Only `demo` needs the site, so no other command waits for it.
  build(task === "demo" ? APPS : "@ctxrec/cli");
  // npm starts scripts in the root, but a relative path means from where it was typed.
  process.chdir(process.env.INIT_CWD ?? ".");
  await import("../apps/cli/dist/bin.js");
}
