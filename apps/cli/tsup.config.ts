import { mkdirSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { notices } from "../../tooling/config/notices";

/** Bundles the workspace from source. Only the package's `dependencies` stay outside. */
export default defineConfig({
  entry: { bin: "src/bin.ts", "job-thread": "src/job-thread.ts" },
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  clean: true,
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  esbuildPlugins: [
    {
      name: "notices",
      setup: (build) =>
        build.onEnd(({ metafile }) => {
          mkdirSync("dist", { recursive: true });
          writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices(Object.keys(metafile?.inputs ?? {})));
        }),
    },
  ],
});
