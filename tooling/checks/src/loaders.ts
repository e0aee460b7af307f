// The ways in which people load the package `ctxrec`, each with the README's sample in a project of theirs.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { compile } from "./project";
import { programsIn, sourceOf } from "./samples";
import { startServer } from "./server";
import { run } from "./shell";
import { ROOT } from "./workspace";

const [program] = programsIn(readFileSync(join(ROOT, "README.md"), "utf8"));
const SAMPLE = sourceOf(program);
export const SAMPLE_OUTPUT = program.parts[0].output?.code;

/** What the manual says that a page's content policy needs. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** CommonJS has no `await` at the top. */
const inFunction = (opening: string, closing: string) => `${SAMPLE.replace(/^import .*\n/, `$&${opening}`)}${closing}`;
const ASYNC = inFunction("(async () => {", "})();");
const required = (code: string) => code.replace(/^import (.*) from (.*);/, "const $1 = require($2);");
const tool = (name: string) => join(import.meta.dirname, "../node_modules/.bin", name);

function write(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

const typed = (file: string, code: string, flags: string[]) => async (folder: string) => {
  write(folder, { [file]: code });
  await compile(folder, [file], ...flags);
  return run(folder, "node", file.replace(/ts$/, "js"));
};

/** Each gives what the sample printed. */
export const LOADERS: Record<string, (folder: string) => Promise<string>> = {
  "a module": typed("module.mts", SAMPLE, []),
  "TypeScript's node16": typed("node16.cts", ASYNC, ["--module", "node16", "--skipLibCheck"]),
  "TypeScript's commonjs": typed("commonjs.cts", ASYNC, ["--module", "commonjs", "--skipLibCheck"]),

  require(folder) {
    write(folder, { "plain.cjs": required(ASYNC) });
    return run(folder, "node", "--throw-deprecation", "plain.cjs");
  },

  async Jest(folder) {
    const log = 'const console = { log: (...args) => process.stdout.write(require("util").format(...args) + "\\n") };';
    write(folder, { "sample.test.cjs": required(inFunction(`test("sample", async () => {${log}`, "}, 60_000);")) });
    return run(folder, tool("jest"), "--runInBand", "--no-watchman", "sample.test.cjs");
  },

  async "a Vite page"(folder) {
    const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    const html = `<!doctype html>${head}<script type="module" src="/page.js"></script>`;
    write(folder, { "index.html": html, "page.js": `${SAMPLE}console.debug("done");` });
    await run(folder, tool("vite"), "build");
    const url = await startServer(folder, tool("vite"), "preview", "--host", "127.0.0.1", "--port", "0");
    const browser = await chromium.launch({ executablePath: (await run(folder, "which", "chromium")).trim() });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    let printed = "";
    return new Promise((resolve, reject) => {
      page.on("pageerror", reject).on("console", (message) => {
        if (message.type() === "log") printed += `${message.text()}\n`;
        if (message.type() === "debug") resolve(printed);
      });
      page.goto(url).catch(reject);
    });
  },
};
