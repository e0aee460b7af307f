import { existsSync } from "node:fs";
import { join } from "node:path";

/** A library has a portable `index`. It may have `node`, which needs Node, and `internal`, for the other packages. */
export const entriesOf = (folder: string): string[] =>
  ["index", "node", "internal"].filter((name) => existsSync(join(folder, `src/${name}.ts`)));

/**
 * The fields of a package.json that lead to these entries. Node's own `require` takes the ES module, so a process has
 * one copy. CommonJS is for loaders that cannot, such as Jest's, and `typesVersions` for TypeScript's `commonjs`.
 */
export function entryFields(entries: readonly string[]) {
  const conditions = (name: string) => ({
    "module-sync": `./dist/${name}.js`,
    require: `./dist/${name}.cjs`,
    default: `./dist/${name}.js`,
  });
  const others = entries.slice(1).map((name) => [name, [`./dist/${name}.d.cts`]]);
  return {
    main: "./dist/index.cjs",
    exports: Object.fromEntries(entries.map((name) => [name === "index" ? "." : `./${name}`, conditions(name)])),
    typesVersions: others.length > 0 ? { "*": Object.fromEntries(others) } : undefined,
  };
}
