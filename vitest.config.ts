import { defineConfig } from "vitest/config";
import { aliases } from "./tooling/config/aliases.ts";

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    include: ["{packages,apps,tooling}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "tooling/checks/installs/**"],
    setupFiles: ["tooling/config/seed.ts"],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
