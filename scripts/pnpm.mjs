import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));

/** Runs the pinned pnpm with nothing but Node and npm. Its output goes to standard error. */
export function pnpm(...args) {
  const env = { ...process.env, CTXREC_BOOTSTRAP: "1", TURBO_TELEMETRY_DISABLED: "1" };
  // An outer `npm install -g` or `--omit=dev` must not reach the workspace's own install.
  for (const key of Object.keys(env)) if (/^npm_config_(global|location|omit|force)$/i.test(key)) delete env[key];
  const { status } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    env,
    stdio: ["inherit", 2, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}
