// Compiles assembly/*.ts into src/generated: the WebAssembly, and each kernel's parameter names for the typed host.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

/** Node 20 does not inline WebAssembly calls, and biome cannot parse `@inline`, so every function gets it here. */
function readFile(name) {
  return existsSync(name) ? readFileSync(name, "utf8").replace(/^(export )?function /gm, "@inline $&") : null;
}

async function compile(files, target) {
  let binary;
  const writeFile = (_, bytes) => {
    binary = Buffer.from(bytes);
  };
  const args = [...files, "--target", target, "--outFile", "out.wasm"];
  const { error, stderr } = await asc.main(args, { readFile, writeFile });
  if (error) throw new Error(stderr.toString());
  return `export const binary: string = "${binary.toString("base64")}";\n`;
}

/** The names after the four that every kernel starts with. */
function parameters(file) {
  const source = readFileSync(file, "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  return [...source.matchAll(/export function (\w+)\(([^)]*)\)/g)].map(([, kernel, list]) => [
    kernel,
    list.match(/\w+(?=:)/g).slice(4),
  ]);
}

/** These run on one thread, in memory that lasts as long as a model. All the others share one memory and its threads. */
const PRIVATE = { scoring: ["assembly/row-dots.ts", "assembly/co-ratings.ts"], nearest: ["assembly/nearest.ts"] };
const files = readdirSync("assembly")
  .filter((name) => name.endsWith(".ts"))
  .map((name) => `assembly/${name}`)
  .filter((file) => !Object.values(PRIVATE).flat().includes(file));
const names = JSON.stringify(Object.fromEntries(files.flatMap(parameters)));

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/fitting.ts",
  `${await compile(files, "shared")}export const PARAMETERS = ${names} as const;\n`,
);
for (const [name, own] of Object.entries(PRIVATE))
  writeFileSync(`src/generated/${name}.ts`, await compile(own, "private"));
