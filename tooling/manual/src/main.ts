// Gathers the site's sources, for VitePress to build.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeApi } from "./api";
import { commandsPage } from "./commands";
import { optionsPage, withOptions } from "./options";
import { PAGES, ROOT, writePage } from "./site";

const read = (path: string) => readFileSync(join(ROOT, path));
const forSite = (page: string) => withOptions(page).replaceAll("../../README.md", "../../index.md");
const written = [
  "CONTRIBUTING.md",
  "tooling/example-plugin/README.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
];

rmSync(PAGES, { recursive: true, force: true });
for (const path of written) writePage(path, path.endsWith(".md") ? forSite(String(read(path))) : read(path));
writePage("index.md", read("README.md"));
writePage("LICENSE.md", read("LICENSE"));
writePage("options.md", optionsPage());
writePage("commands.md", commandsPage());
cpSync(join(ROOT, "apps/cli/site"), join(PAGES, "public/demo"), { recursive: true });
await writeApi();
