import { defineConfig } from "tsup";

export default defineConfig([
  {
    entry: ["src/main.ts", "src/in-node.ts", "src/live.ts", "src/catalogue.ts", "src/events.ts"],
    format: "esm",
    removeNodeProtocol: false,
    external: ["playwright-core", "which"],
  },
  { entry: ["src/in-browser.ts"], format: "iife", platform: "browser" },
  { entry: ["src/peak-memory.ts"], format: "cjs" },
]);
