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

// Each page has a folder with the simulated cinema, its model as `movies.model`, and the simulated shop in `shop`.
beforeAll(async () => {
  project = await projectWith("samples", [...Object.keys(inject("tarballs")), "zod", "hono", "libsql"]);
  const start = join(project, "start");
  mkdirSync(start);
  for (const command of ["sample", "sample shop --shop", "fit ratings.csv --items items.csv --out movies.model"])
    await run(start, ctxrecIn(project), ...command.split(" "));
  const files = PAGES.flatMap((page) => {
    if (commandsIn(textOf(page)).some((line) => /ctxrec sample( +#.*)?$|sample shop/.test(line)))
      mkdirSync(folderOf(page));
    else cpSync(start, folderOf(page), { recursive: true });
    return programsIn(textOf(page)).map((program) => {
      writeFileSync(join(folderOf(page), program.file), sourceOf(program));
      return join(folderOf(page), program.file);
    });
  });
  await compile(project, files, "--types", "node", "--typeRoots", join(ROOT, "node_modules/@types"));
});

describe.each(PAGES)("%s", (page) => {
  const text = textOf(page);
  const folder = () => folderOf(page);

  test("has its samples in TypeScript, so that they run here", () => {
    expect(blocksOf(text).filter(({ language }) => language === "js")).toEqual([]);
    if (READMES.includes(page)) expect(programsIn(text)).not.toEqual([]);
  });

  test("runs its commands, and its programs print what it shows", async () => {
    let server = "";
    for (const line of commandsIn(text).map((typed) => typed.replace(/^npx | +# .*/g, ""))) {
      const shell = (command) => ["sh", "-c", `PATH="../node_modules/.bin:$PATH"; ${command}`];
      if (/^ctxrec (serve|demo)/.test(line)) server = await startServer(folder(), ...shell(`exec ${line} --port 0`));
      else
        await run(
          folder(),
          ...shell(line.replace(/^curl localhost:3000/, `curl --fail-with-body --noproxy '*' ${server}`)),
        );
    }
    const runs = [];
    for (const program of programsIn(text))
      runs.push({ program, printed: await run(folder(), "node", program.file.replace(/ts$/, "js")) });
    // With `-u`, this writes the outputs into the page.
    await expect(withOutputs(text, runs)).toMatchFileSnapshot(join(ROOT, page));
  });
});
