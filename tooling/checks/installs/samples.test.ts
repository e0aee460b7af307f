import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { compile, ctxrecIn, projectWith } from "../src/project";
import { blocksOf, commandsIn, programsIn, sourceOf, withOutputs } from "../src/samples";
import { startServer } from "../src/server";
import { run } from "../src/shell";
import { LIBRARIES, ROOT } from "../src/workspace";

/** Their commands are those of measurements, on public sets. */
const FIGURES = ["results.md", "performance.md"];
const READMES = ["README.md", ...LIBRARIES.map((name) => `packages/${name}/README.md`)];
const PAGES = [
  ...READMES,
  "apps/cli/README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md") && !FIGURES.includes(name))
    .map((name) => `docs/${name}`),
];

let project: string;
const folderOf = (page) => join(project, page.replace(/\W/g, "-"));
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

const PLUGIN = 'export default { name: "my-method", apiVersion: 1, provides: [] };';

/** A page starts with the simulated cinema, its model and the simulated shop, unless it writes the cinema itself. */
function furnish(page, start) {
  const folder = folderOf(page);
  if (commandsIn(textOf(page)).flat().includes("ctxrec sample")) return mkdirSync(folder);
  cpSync(start, folder, { recursive: true });
  // Its searches fit hundreds of models, and it shows no output.
  if (page === "docs/evaluation.md")
    for (const file of ["ratings.csv", "shop/events.csv"].map((name) => join(folder, name)))
      writeFileSync(file, readFileSync(file, "utf8").split("\n", 300).join("\n"));
}

beforeAll(async () => {
  project = await projectWith("samples", [...Object.keys(inject("tarballs")), "zod", "hono", "libsql"]);
  const start = join(project, "start");
  mkdirSync(start);
  writeFileSync(join(start, "my-method.js"), PLUGIN);
  for (const command of ["sample", "sample shop --shop", "fit ratings.csv --items items.csv --out movies.model"])
    await run(start, ctxrecIn(project), ...command.split(" "));
  const files = PAGES.flatMap((page) => {
    furnish(page, start);
    return programsIn(textOf(page)).map((program) => {
      writeFileSync(join(folderOf(page), program.file), sourceOf(program));
      return join(folderOf(page), program.file);
    });
  });
  await compile(project, files, "--types", "node", "--typeRoots", join(ROOT, "node_modules/@types"));
});

describe.each(PAGES)("%s", (page) => {
  const text = textOf(page);
  const shell = (line) => [folderOf(page), "sh", "-c", `PATH="../node_modules/.bin:$PATH"; ${line}`];

  test("has its samples in TypeScript, so that they run here", () => {
    expect(blocksOf(text).filter(({ language }) => language === "js")).toEqual([]);
    if (READMES.includes(page)) expect(programsIn(text)).not.toEqual([]);
  });

  test.for(commandsIn(text))("runs %s", async (lines) => {
    let url = "";
    for (const line of lines)
      if (/^ctxrec (serve|demo)/.test(line)) url = await startServer(...shell(`exec ${line} --port 0`));
      else await run(...shell(line.replace(/^curl localhost:3000/, `curl --fail-with-body --noproxy '*' ${url}`)));
  });

  test("shows what its programs print", async () => {
    const runs = [];
    for (const program of programsIn(text))
      runs.push({ program, printed: await run(folderOf(page), "node", program.file.replace(/ts$/, "js")) });
    // With `-u`, this writes the outputs into the page.
    await expect(withOutputs(text, runs)).toMatchFileSnapshot(join(ROOT, page));
  });
});
