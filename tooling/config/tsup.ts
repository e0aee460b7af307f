import { rmSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import type { Options } from "tsup";
import { entriesOf } from "./entries";
import { writeNotices } from "./notices";

/** These have no CommonJS of their own, so the CommonJS build carries them. */
const ONLY_ESM = [/^d3-/, "html-escaper", /^hyparquet/, "p-limit", "saxen"];

/** tsup splits CommonJS through Sucrase, which rewrites modern syntax. Here each ES chunk changes only its imports. */
const chunksToCommonJs: NonNullable<Options["plugins"]>[number] = {
  name: "chunks-to-commonjs",
  renderChunk: async (code) => ({
    code: (await transform(code, { format: "cjs", platform: "node", supported: { "dynamic-import": false } })).code,
  }),
};

interface Library extends Pick<Options, "noExternal"> {
  readonly folder?: string;
  readonly entries?: readonly string[];
  /** Where the declarations of bundled packages are. */
  readonly paths?: Record<string, string[]>;
}

/** A library as ES modules, as CommonJS and as types. Its entries share chunks, so each class and cache exists once. */
export function library({
  folder = process.cwd(),
  entries = entriesOf(folder),
  noExternal = [],
  paths,
}: Library = {}): Options[] {
  // The three builds run at once, so none of them may clean.
  rmSync("dist", { recursive: true, force: true });
  const entryIn = (source: string, suffix: string) =>
    Object.fromEntries(entries.map((name) => [name, join(source, "src", name + suffix).replaceAll("\\", "/")]));
  const code: Options = { entry: entryIn(folder, ".ts"), format: "esm", target: "es2023", removeNodeProtocol: false };
  // One run of tsc has written every package's declarations. Joining them is far cheaper than compiling each again.
  const declarations = entryIn(folder.replace(/packages(?=[\\/][^\\/]+$)/, "generated/declarations"), ".d.ts");
  return [
    { ...code, format: ["esm", "cjs"], dts: { only: true, entry: declarations, compilerOptions: paths && { paths } } },
    { ...code, noExternal },
    {
      ...code,
      noExternal: [...noExternal, ...ONLY_ESM],
      outExtension: () => ({ js: ".cjs" }),
      plugins: [chunksToCommonJs],
      esbuildPlugins: [writeNotices],
    },
  ];
}

export default () => library();
