import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { bytesUnder, compile, projectWith } from "../src/project";
import { run } from "../src/shell";
import { METHODS } from "../src/workspace";

const APPS = ["cli", "cluster", "demo", "report", "server"];

const CASES = [
  { imports: { baselines: "mf" }, estimator: "mf()" },
  { imports: { bayes: "bayes" }, estimator: "bayes()" },
  { imports: { implicit: "implicit" }, estimator: "implicit()" },
  { imports: { knn: "knn" }, estimator: "knn()" },
  { imports: { rules: "ripper" }, estimator: "ripper()" },
  { imports: { reduction: "reduction", baselines: "mf" }, estimator: "reduction({ base: mf() })" },
];

const program = ({ imports, estimator }) => `
import { dataset, load, train } from "@ctxrec/core";
${Object.entries(imports)
  .map(([name, factory]) => `import ${name}Plugin, { ${factory} } from "@ctxrec/${name}";`)
  .join("\n")}

const rows = Array.from({ length: 300 }, (_, k) => ({
  user: "u" + (k % 30),
  item: "i" + (k % 41),
  rating: 1 + (k % 5),
  day: k % 7 < 2 ? "weekend" : "weekday",
}));
const fitted = await train(${estimator}, dataset(rows, { implicit: ${"implicit" in imports} }));
const loaded = await load(await fitted.save(), [${Object.keys(imports).map((name) => `${name}Plugin`)}]);
const { results } = loaded.recommend({ user: "u1", context: { day: "weekend" } }, { n: 3 });
const scores: number[] = results.map(({ score }) => score);
console.log(scores.filter(Number.isFinite).length);

// @ts-expect-error: a misspelt option must not compile
export const misspelt = () => fitted.recommend({ user: "u1" }, { count: 3 });
`;

const sizes = {};
afterAll(() => console.table(sizes));

test.each(CASES)("core with $estimator alone", async (given) => {
  const methods = Object.keys(given.imports);
  const wanted = ["core", ...methods].map((name) => `@ctxrec/${name}`);
  const folder = await projectWith(methods[0], wanted);

  const unwanted = [...METHODS, ...APPS].filter((name) => !methods.includes(name));
  expect(readdirSync(join(folder, "node_modules/@ctxrec")).filter((name) => unwanted.includes(name))).toEqual([]);

  writeFileSync(join(folder, "main.ts"), program(given));
  await compile(folder, ["main.ts"], "--skipLibCheck");
  expect(await run(folder, "node", "main.js")).toBe("3\n");

  // For a browser, esbuild fails on any import of Node's modules.
  const options = { bundle: true, minify: true, format: "esm", platform: "browser", write: false };
  const [bundle] = buildSync({ entryPoints: [join(folder, "main.js")], ...options }).outputFiles;
  const kilobytes = (bytes) => Math.round(bytes / 1000);
  sizes[methods.join(" + ")] = {
    "installed kB": kilobytes(bytesUnder(join(folder, "node_modules"))),
    "of which @ctxrec": kilobytes(bytesUnder(join(folder, "node_modules/@ctxrec"))),
    "minified kB": kilobytes(bundle.contents.length),
    "gzipped kB": kilobytes(gzipSync(bundle.contents).length),
  };
  expect(gzipSync(bundle.contents).length).toBeLessThan(150_000);
});
