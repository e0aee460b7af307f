import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { LIBRARIES, ROOT } from "./workspace";

/** Each source file under a folder, with those that it imports, be it only for a type. */
function graphOf(source) {
  const names = readdirSync(source, { recursive: true }).filter((name) => /(?<!\.test)\.tsx?$/.test(name));
  const files = new Set(names.map((name) => join(source, name)));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .flatMap(({ fileName }) => [".ts", ".tsx", "/index.ts"].map((ending) => join(file, "..", fileName + ending)))
      .filter((target) => files.has(target));
  return new Map([...files].map((file) => [file, importsOf(file)]));
}

function circlesIn(graph) {
  const seen = new Set();
  function from(file, path) {
    if (path.includes(file)) return [path.slice(path.indexOf(file)).map((each) => relative(ROOT, each))];
    if (seen.has(file)) return [];
    seen.add(file);
    return graph.get(file).flatMap((next) => from(next, [...path, file]));
  }
  return [...graph.keys()].flatMap((file) => from(file, []));
}

test.each([...LIBRARIES.map((name) => `packages/${name}`), "apps/cli", "apps/demo"])(
  "no files of %s import each other in a circle",
  (folder) => expect(circlesIn(graphOf(join(ROOT, folder, "src")))).toEqual([]),
);
