import { defineConfig } from "vitest/config";

const packages = `${import.meta.dirname}/packages`;

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@ctxrec\/([\w-]+)\/node$/, replacement: `${packages}/$1/src/node.ts` },
      { find: /^@ctxrec\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps,tooling}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "tooling/checks/installs/**"],
    setupFiles: ["tooling/config/seed.ts"],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
