import { defineConfig } from "vitest/config";

/** The checks of what gets published. They install from the npm registry, so `npm test` leaves them out. */
export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ["installs/*.test.ts"],
    globalSetup: ["src/pack.ts"],
    maxWorkers: 2,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
