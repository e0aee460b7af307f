import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { compile, ctxrecIn, projectWith } from "../src/project";
import { commandsIn, programsIn } from "../src/samples";
import { run } from "../src/shell";
import { LIBRARIES, ROOT } from "../src/workspace";

const READMES = ["README.md", ...LIBRARIES.map((name) => `packages/${name}/README.md`)].filter((page) =>
  existsSync(join(ROOT, page)),
);
const GUIDES = ["docs/getting-started.md", "docs/cli.md", "docs/plugins.md", "apps/cli/README.md"];

let project: string;
const folderOf = (page) => join(project, page.replace(/\W/g, "-"));

beforeAll(async () => {
  project = await projectWith("samples", [...Object.keys(inject("tarballs")), "zod", "hono"]);
  const files = [...READMES, ...GUIDES].flatMap((page) => {
    mkdirSync(folderOf(page));
    return programsIn(join(ROOT, page)).map(({ file, code }) => {
      writeFileSync(join(folderOf(page), file), code);
      return join(folderOf(page), file);
    });
  });
  await compile(project, files, "--types", "node", "--typeRoots", join(ROOT, "node_modules/@types"));
});

describe.each([...READMES, ...GUIDES])("%s", (page) => {
  const programs = programsIn(join(ROOT, page)).map(({ file }) => file);
  if (READMES.includes(page)) test("has a sample", () => expect(programs).not.toEqual([]));
  beforeAll(() => run(folderOf(page), ctxrecIn(project), "sample"));

  test.each(programs)("%s runs", (file) => run(folderOf(page), "node", file.replace(/ts$/, "js")));

  if (GUIDES.includes(page))
    test.each(commandsIn(join(ROOT, page)))("%s", (line) =>
      run(folderOf(page), "sh", "-c", `PATH="../node_modules/.bin:$PATH"; ${line}`),
    );
});
