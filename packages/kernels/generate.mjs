// Compiles assembly/*.ts into src/generated: the WebAssembly, and each kernel's parameters for the typed host.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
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
  // Hex is longer than base64, and a quarter smaller once a bundle is gzipped.
  return `export const binary: string = "${binary.toString("hex")}";\n`;
}

/** Each kernel's parameters after the first four, as "array" or "number", with "?" if its comment starts "optional". */
function parameters(file) {
  const marked = (comment) => (comment.startsWith("// optional") ? "?" : "");
  const source = readFileSync(file, "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, marked);
  return [...source.matchAll(/export function (\w+)\(([^)]*)\)/g)].map(([, kernel, list]) => {
    const own = [...list.matchAll(/(\w+): (\w+),? ?(\??)/g)].slice(4);
    const kinds = own.map(([, name, type, optional]) => [name, (type === "usize" ? "array" : "number") + optional]);
    return [kernel, Object.fromEntries(kinds)];
  });
}

/** Kernels that take a chunk share one memory and its threads. Any other file is a module of its own, for one thread. */
const takesChunks = (file) =>
  /export function \w+\(\s*from: \w+,\s*to: \w+,\s*_?chunk:/.test(readFileSync(file, "utf8"));

const filesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `${folder}/${name}`);

async function sharedModule(sources) {
  const names = JSON.stringify(Object.fromEntries(sources.flatMap(parameters)));
  return `${await compile(sources, "shared")}export const PARAMETERS = ${names} as const;\n`;
}

const files = filesIn("assembly");
const shared = files.filter(takesChunks);
// The ranker's stand apart, so that a bundle without it lacks them.
const modules = {
  "fitting.ts": await sharedModule(shared),
  "ranker.ts": await sharedModule(filesIn("assembly/ranker")),
};
for (const file of files) if (!shared.includes(file)) modules[basename(file)] = await compile([file], "private");

rmSync("src/generated", { recursive: true, force: true });
mkdirSync("src/generated");
for (const [name, code] of Object.entries(modules)) writeFileSync(`src/generated/${name}`, code);
