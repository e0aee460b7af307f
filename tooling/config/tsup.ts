import { existsSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";

const names = ["index", "node"].filter((name) => existsSync(`src/${name}.ts`));
const declarations = `../../generated/declarations/${basename(process.cwd())}/src`;

/** Every library: a portable `index`, and `node` where it has a part that needs Node. */
export default defineConfig({
  entry: names.map((name) => `src/${name}.ts`),
  format: "esm",
  target: "es2023",
  removeNodeProtocol: false,
  // One run of tsc has written every package's declarations. Joining them is far cheaper than compiling each again.
  dts: { entry: Object.fromEntries(names.map((name) => [name, `${declarations}/${name}.d.ts`])) },
  clean: true,
});
