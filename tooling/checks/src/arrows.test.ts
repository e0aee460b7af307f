import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { entriesOf, entryFields } from "../../config/entries";
import { LIBRARIES, METHODS, manifestOf, ROOT } from "./workspace";

/** Whoever may import a package may also import what that one imports. */
const ARROWS = {
  data: [],
  kernels: [],
  stats: ["data", "kernels"],
  io: ["data"],
  core: ["data", "stats"],
  baselines: ["core", "kernels"],
  bayes: ["core", "kernels"],
  implicit: ["core", "kernels"],
  knn: ["core", "kernels"],
  rules: ["core", "kernels"],
  evaluate: ["core"],
  server: ["core"],
  store: ["data"],
  client: ["server"],
  testing: ["core"],
  reduction: ["core", "evaluate"],
  report: ["evaluate"],
  cluster: ["evaluate"],
  ctxrec: ["io", ...METHODS],
};

const reachable = (name) => ARROWS[name].flatMap((next) => [next, ...reachable(next)]);

function importsOf(source) {
  const files = readdirSync(source, { recursive: true }).filter((file) =>
    /^(?!.*(fixtures|\.test[.-])).*\.ts$/.test(file),
  );
  return files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(join(source, file), "utf8"))
      .importedFiles.map(({ fileName }) => ({ file, specifier: fileName })),
  );
}

describe.each(LIBRARIES)("%s", (name) => {
  const folder = join(ROOT, "packages", name);
  const imports = importsOf(join(folder, "src"));
  const packages = imports.flatMap(({ specifier }) => specifier.match(/^(?!\.|node:)(@[^/]+\/)?[^/]+/)?.[0] ?? []);

  test("imports only along the arrows", () => {
    const allowed = reachable(name).map((next) => `@ctxrec/${next}`);
    expect(packages.filter((used) => used.startsWith("@ctxrec/") && !allowed.includes(used))).toEqual([]);
  });

  test("declares what it imports, and nothing else", () => {
    const { dependencies, peerDependencies } = manifestOf(folder);
    const declared = Object.keys({ ...dependencies, ...peerDependencies });
    expect(packages.filter((used) => !declared.includes(used))).toEqual([]);
    // A peer may be there only to pass it on, and types are never imported by their own name, nor is the command.
    const own = Object.keys(dependencies ?? {}).filter((dependency) => !/^@types\/|^@ctxrec\/cli$/.test(dependency));
    expect(own.filter((dependency) => !packages.includes(dependency))).toEqual([]);
  });

  test("exports each of its entries", () => {
    const { main, exports, typesVersions } = manifestOf(folder);
    expect({ main, exports, typesVersions }).toEqual(entryFields(entriesOf(folder)));
  });

  test("reaches no other package by a relative path", () => {
    const targets = imports.map(({ file, specifier }) => relative(folder, join(folder, "src", file, "..", specifier)));
    expect(targets.filter((target) => target.startsWith(".."))).toEqual([]);
  });
});

test("the root installs what the CLI's bundle leaves outside", () => {
  expect(manifestOf(ROOT).dependencies).toMatchObject(manifestOf(join(ROOT, "apps/cli")).dependencies);
});
