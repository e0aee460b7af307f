// Sets up the workspace with nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
// Git may have checked the files out with CRLF, where pnpm writes LF.
const read = (file) =>
  existsSync(join(root, file)) ? readFileSync(join(root, file), "utf8").replaceAll("\r\n", "\n") : undefined;
const { packageManager } = JSON.parse(read("package.json"));

/** Runs a command with the pinned pnpm on the path. Unless `stdio` is "inherit", it shows output only if it fails. */
export function withPnpm(command, stdio = "pipe") {
  const env = { ...process.env, CTXREC_BOOTSTRAP: "1", TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  // An outer `npm install -g`, `--omit=dev` or `npm pack --dry-run` must not reach the workspace's own install.
  for (const key of Object.keys(env))
    if (/^npm_config_(global|location|omit|force|dry_run)$/i.test(key)) delete env[key];
  const { status, stdout, stderr, error } = spawnSync(
    "npx",
    ["--yes", "--prefer-offline", `--package=${packageManager}`, "--", ...command],
    { cwd: root, env, stdio, encoding: "utf8", maxBuffer: 2 ** 28, shell: process.platform === "win32" },
  );
  if (status === 0) return;
  console.error(error?.message ?? [stdout, stderr].join(""));
  process.exit(status ?? 1);
}

export function install() {
  // pnpm keeps a copy of the lockfile that it last installed.
  if (read("pnpm-lock.yaml") === read("node_modules/.pnpm/lock.yaml")) return;
  console.error("Installing dependencies and building…");
  withPnpm(["pnpm", "install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"]);
}

/** Installs if the lockfile has changed, then builds what these turbo filters match. The root, `//`, is bundled. */
export function build(...filters) {
  install();
  const matching = filters.map((filter) => `--filter=${filter}`);
  withPnpm(["turbo", "run", "build", "bundle", ...matching, "--output-logs=errors-only"]);
}
