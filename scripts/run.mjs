// Installs the workspace and builds the CLI.
import { pnpm } from "./pnpm.mjs";

// `pnpm install` runs the root's `prepare` too, which is meant for `npm install` and `npm pack` alone.
const nested = process.env.CTXREC_BOOTSTRAP || process.env.npm_config_user_agent?.startsWith("pnpm");
if (process.argv[2] === "prepare" && nested) process.exit(0);

pnpm("install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false", "--loglevel=error");
pnpm("exec", "turbo", "run", "build", "--filter=@ctxrec/cli", "--output-logs=errors-only");
