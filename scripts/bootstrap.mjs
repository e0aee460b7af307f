// Sets up the workspace with nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const read = (file) => (existsSync(join(root, file)) ? readFileSync(join(root, file), "utf8") : undefined);
const { packageManager } = JSON.parse(read("package.json"));

/** Runs a command with the pinned pnpm on the path, and shows its output only if it fails. */
function quietly(...command) {
  const env = { ...process.env, CTXREC_BOOTSTRAP: "1", TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  // An outer `npm install -g`, `--omit=dev` or `npm pack --dry-run` must not reach the workspace's own install.
  for (const key of Object.keys(env))
    if (/^npm_config_(global|location|omit|force|dry_run)$/i.test(key)) delete env[key];
  const { status, stdout, stderr, error } = spawnSync(
    "npx",
    ["--yes", "--prefer-offline", `--package=${packageManager}`, "--", ...command],
    { cwd: root, env, encoding: "utf8", maxBuffer: 2 ** 28, shell: process.platform === "win32" },
  );
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  process.exit(status ?? 1);
}

/** Installs if the lockfile has changed, then builds the packages that match a turbo filter. */
export function build(filter) {
  // pnpm keeps a copy of the lockfile that it last installed.
  if (read("pnpm-lock.yaml") !== read("node_modules/.pnpm/lock.yaml")) {
    console.error("Installing dependencies and building…");
    quietly("pnpm", "install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false");
  }
  quietly("turbo", "run", "build", `--filter=${filter}`, "--output-logs=errors-only");
}
