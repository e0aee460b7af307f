import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, test } from "vitest";
import { ctxrecIn, newFolder, npmInstall } from "../src/project";
import { run, whileServing } from "../src/shell";
import { ROOT } from "../src/workspace";

async function packRoot() {
  const report = await run(ROOT, "npm", "pack", "--json", "--pack-destination", inject("scratch"));
  return join(inject("scratch"), JSON.parse(report)[0].filename);
}

test.each([
  ["tarball", packRoot],
  // This installs the last commit, not the working tree.
  ["git", () => `git+${pathToFileURL(ROOT)}`],
])("installed from the root's %s, ctxrec works", async (name, source) => {
  const folder = newFolder(`root from ${name}`);
  writeFileSync(join(folder, "package.json"), "{}");
  await npmInstall(folder, await source());
  const ctxrec = (command) => run(folder, ctxrecIn(folder), ...command.split(" "));

  await ctxrec("sample");
  await ctxrec("fit ratings.csv --items items.csv --out model --set sweeps=30");
  const [best] = JSON.parse(await ctxrec("recommend model --user ana --context companion=kids --json"));
  expect(await ctxrec("recommend model --where genres=Family -n 200")).toContain(`,${best.item},`);
  expect(await ctxrec("evaluate ratings.csv -e mean -e biases --threads 2 --report report.html")).toMatch(
    /^biases,row,0/m,
  );

  await whileServing(folder, [ctxrecIn(folder), "demo", "--no-open"], async (url) => {
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], url));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
  });
});
