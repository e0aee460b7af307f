import { defineConfig, type Plugin } from "vite";
import { aliases } from "../../tooling/config/aliases.ts";
import { notices } from "../../tooling/config/notices.ts";

const bundled = new Set<string>();

/** The worker is bundled on its own and first, so the page's bundle writes the notices for both. */
const gatherNotices = (write: boolean): Plugin => ({
  name: "gather-notices",
  generateBundle() {
    for (const id of this.getModuleIds()) if (!id.startsWith("\0")) bundled.add(id);
    if (write) this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.txt", source: notices([...bundled]) });
  },
});

export default defineConfig({
  base: "./",
  plugins: [gatherNotices(true)],
  resolve: { alias: aliases },
  worker: {
    format: "es",
    plugins: () => [gatherNotices(false)],
    // With no export of its own, it would look like CommonJS to tools that read the CLI's package.
    rolldownOptions: { output: { postFooter: "export {};", codeSplitting: false } },
  },
  // The CLI's package carries the site.
  build: { outDir: "../cli/site", emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
});
