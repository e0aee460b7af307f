import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ctxrecIn, install, newFolder } from "../src/project";
import { startServer } from "../src/server";
import { run } from "../src/shell";
import { manifestOf, ROOT } from "../src/workspace";

const PLUGIN = ["--plugin", "./dist/index.js"];
const WRAPPED = '{"use":"reduction","base":"slope-one"}';

let folder: string;
const ctxrec = (...args) => run(folder, ctxrecIn(folder), ...args);

beforeAll(async () => {
  folder = newFolder("example-plugin");
  const filter = (path) => !["node_modules", "dist"].includes(basename(path));
  cpSync(join(ROOT, "tooling/example-plugin"), folder, { recursive: true, filter });
  const manifest = manifestOf(folder);
  await install(folder, { ...manifest, devDependencies: { ...manifest.devDependencies, "@ctxrec/cli": "*" } });
  await run(folder, "npm", "run", "build");
  await ctxrec("sample");
});

test("a copy of the example plugin passes its tests, the conformance checks among them", async () => {
  expect(await run(folder, "npm", "test", "--", "--no-color")).toMatch(/Tests +\d\d passed/);
});

test("it is evaluated on two threads, and reduction gives it a sense of context", async () => {
  const flags = ["-e", "slope-one", "-e", WRAPPED, "-e", "mean", "--split", "row", "--metric", "rmse", "--no-verdict"];
  const csv = await ctxrec("evaluate", "ratings.csv", ...PLUGIN, ...flags, "--threads", "2");
  const best = csv.trim().split("\n").slice(1);
  expect(best).toEqual([/reduction/, /^slope-one,row,0\.\d+/, /^mean/].map((name) => expect.stringMatching(name)));
});

test("wrapped in reduction, it is fitted, saved and served", async () => {
  await ctxrec("fit", "ratings.csv", "--out", "model", ...PLUGIN, "-e", WRAPPED);
  const query = ["--user", "ana", "--context", "companion=kids"];
  const listed = JSON.parse(await ctxrec("recommend", "model", ...PLUGIN, ...query, "--json"));
  const url = await startServer(folder, ctxrecIn(folder), "serve", "model", "--port", "0", ...PLUGIN);
  const body = JSON.stringify({ user: "ana", context: { companion: "kids" } });
  const served = await (await fetch(`${url}/recommend`, { method: "POST", body })).json();
  expect(listed).toHaveLength(10);
  expect(served.results).toMatchObject(listed.map(({ item, score }) => ({ item, score })));
});
