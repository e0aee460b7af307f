import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { defineConfig, type Options } from "tsup";
import { writeNotices } from "../../tooling/config/notices";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Large parts that few runs need. Each is a bundle of its own, so that every other run has less to read. */
const APART = {
  cluster: "../../packages/cluster/src/index.ts",
  report: "../../packages/report/src/index.ts",
  parquet: "../../packages/io/src/parquet.ts",
  workbook: "../../packages/io/src/workbook.ts",
  luxon: createRequire(resolve("../../packages/data/src/times.ts")).resolve("luxon"),
};

const keepApart: Plugin = {
  name: "keep-apart",
  setup: (build) =>
    build.onResolve({ filter: /^(@ctxrec\/(cluster|report)|\.\/(parquet|workbook))$/ }, ({ path, importer }) =>
      importer.includes("node_modules") ? undefined : { path: `./${basename(path)}.js`, external: true },
    ),
};

/** Commander loads child_process, and with it the network stack, for a feature that this program does not use. */
const lightenCommander: Plugin = {
  name: "lighten-commander",
  setup: (build) =>
    build.onLoad({ filter: /commander.lib.command\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace("require('node:child_process')", "{ get spawn() { return require('node:child_process').spawn } }")
        .replace("require('node:process')", "globalThis.process"),
    })),
};

/** Only some written dates need Luxon, so it is loaded when the first of them is read. */
const deferLuxon: Plugin = {
  name: "defer-luxon",
  setup(build) {
    const namespace = "deferred";
    build.onResolve({ filter: /^luxon$/ }, ({ path }) => ({ path, namespace }));
    build.onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /./, namespace }, () => ({
      contents: 'module.exports = { get DateTime() { return require("./luxon.js").DateTime } }',
    }));
  },
};

/** bin.ts reads the bundle as Latin-1, which needs no decoding. esbuild escapes all but regular expressions. */
const toAscii = (code: string) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** bin.ts calls this function. Wrapping it there would copy the whole source on every run. */
const wrap = (code: string) => `(function (require, module, __filename, __dirname) {${code}\n})`;

// CommonJS, because V8 can cache a script's bytecode, and Node's loader of ES modules takes long to start.
const shared: Options = {
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  target: "node20.19",
  removeNodeProtocol: false,
};

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');

export default defineConfig([
  { ...shared, entry: ["src/bin.ts", "src/import-module.ts"] },
  {
    ...shared,
    // The workspace is bundled from source. Only this package's `dependencies` stay outside.
    entry: { main: "src/main.ts", "job-thread": "src/job-thread.ts", ...APART },
    external: ["./import-module.js"],
    define: { "import.meta.url": "importMeta.url" },
    banner: {
      js: '"use strict"; const importMeta = { get url() { return require("node:url").pathToFileURL(__filename).href } };',
    },
    minify: true,
    esbuildOptions(options) {
      options.supported = { "dynamic-import": false };
    },
    esbuildPlugins: [keepApart, lightenCommander, deferLuxon, writeNotices],
    plugins: [
      {
        name: "to-ascii",
        renderChunk: (code, { path }) => ({ code: toAscii(basename(path) === "main.js" ? wrap(code) : code) }),
      },
    ],
  },
]);
