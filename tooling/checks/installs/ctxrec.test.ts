import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { LOADERS, SAMPLE_OUTPUT } from "../src/loaders";
import { ctxrecIn, newFolder, npmInstall, projectWith } from "../src/project";
import { startServer } from "../src/server";
import { run } from "../src/shell";
import { ROOT } from "../src/workspace";

async function installed(name, source) {
  const folder = newFolder(name);
  writeFileSync(join(folder, "package.json"), "{}");
  await npmInstall(folder, source);
  return folder;
}

// The last two are one build, so they share the slower loaders between them.
const BASIC = ["a module", "require", "a Vite page"];

describe.each([
  ["its published tarball", () => projectWith("published", ["ctxrec"]), Object.keys(LOADERS)],
  ["the root's tarball", () => installed("from a tarball", inject("rootTarball")), [...BASIC, "Jest"]],
  // This installs the last commit, not the working tree.
  ["a git URL", () => installed("from git", `git+${pathToFileURL(ROOT)}`), [...BASIC, "TypeScript's commonjs"]],
])("ctxrec, installed from %s", (_, install, loaders) => {
  let folder: string;
  beforeAll(async () => {
    folder = await install();
  });

  test.each(loaders)("runs the README's sample in %s", async (name) => {
    expect(await LOADERS[name](folder)).toBe(SAMPLE_OUTPUT);
  });

  test("carries the command, whose models the library loads", async () => {
    const ctxrec = (command) => run(folder, ctxrecIn(folder), ...command.split(" "));
    await ctxrec("sample");
    await ctxrec("fit ratings.csv --items items.csv --out model -e bayes --set sweeps=12");
    const [best] = JSON.parse(await ctxrec("recommend model --user ana --context companion=kids --json"));
    const ask = `require("ctxrec/node").loadFile("model").then((model) =>
      console.log(model.recommend({ user: "ana", context: { companion: "kids" } }).results[0].item))`;
    expect(await run(folder, "node", "-e", ask)).toBe(`${best.item}\n`);
    expect(await ctxrec("evaluate ratings.csv -e mean -e biases --threads 2 --report report.html")).toMatch(
      /^biases,row,0/m,
    );
  });

  test("carries the demo", async () => {
    const url = await startServer(folder, ctxrecIn(folder), "demo", "--no-open");
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], url));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
  });
});
