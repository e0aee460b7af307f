import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitepress";

const srcDir = join(import.meta.dirname, "../generated/pages");

/** The samples are wider than the theme's column. */
const WIDE = `
  :root:root { --vp-layout-max-width: 1680px; }
  #app .content-container { max-width: 1040px; }
  #app .vp-doc pre code { white-space: pre-wrap; }
  @media (max-width: 1500px) { #app .aside { display: none; } }`;

/** A page is listed by its own title. */
function entry(path: string) {
  const title = readFileSync(join(srcDir, `${path}.md`), "utf8").match(/^# (.*)/m)?.[1];
  return { text: title, link: `/${path}` };
}
const section = (text: string, pages: string[]) => ({
  text,
  items: pages.map((page) => entry(existsSync(join(srcDir, `docs/${page}.md`)) ? `docs/${page}` : page)),
});

export default defineConfig({
  title: "ctxrec",
  description: "A context-aware recommender in TypeScript",
  // A host such as GitHub Pages serves a project's site from a folder.
  base: `${process.env.MANUAL_BASE ?? ""}/`,
  srcDir,
  outDir: "dist",
  cacheDir: "generated/cache",
  // The demo is copied in beside the pages.
  ignoreDeadLinks: [/^\/demo\//],
  // Otherwise a type in braces at the end of a cell is read as HTML attributes.
  markdown: { attrs: { disable: true } },
  vite: { build: { chunkSizeWarningLimit: 2000 } },
  head: [["style", {}, WIDE]],
  themeConfig: {
    search: { provider: "local" },
    outline: [2, 3],
    nav: [
      { text: "Guide", link: "/docs/getting-started" },
      { text: "API", link: "/api/" },
      { text: "Demo", link: "/demo/", target: "_blank" },
    ],
    sidebar: [
      section("Start", ["getting-started"]),
      section("Tasks", ["film-site", "shop", "database", "cold-start", "live-feedback", "browser", "coming-from"]),
      section("Guides", ["data", "queries", "evaluation", "cli", "server", "demo", "plugins"]),
      section("Methods", ["methods", "ranking", "bayes", "knn", "rules", "results", "performance"]),
      section("Reference", ["options", "commands", "api/index", "glossary", "limits", "model-file"]),
      section("Project", ["architecture", "CONTRIBUTING"]),
    ],
  },
});
