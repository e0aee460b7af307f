import { defineConfig } from "tsup";
import { writeNotices } from "../../tooling/config/notices";

// The workspace is bundled from source, and split at each `import()`. Only this package's `dependencies` stay outside.
export default defineConfig({
  entry: ["src/bin.ts", "src/job-thread.ts", "src/list-thread.ts", "src/serve-worker.ts"],
  format: "esm",
  target: "node20.19",
  removeNodeProtocol: false,
  // Bundled CommonJS libraries require Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  minify: true,
  clean: true,
  esbuildPlugins: [writeNotices],
});
