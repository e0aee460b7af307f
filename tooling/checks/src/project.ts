import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { run } from "./shell";
import { ROOT } from "./workspace";

export function newFolder(name: string): string {
  const folder = join(inject("scratch"), name);
  mkdirSync(folder);
  return folder;
}

export const npmInstall = (folder: string, ...args: string[]): Promise<string> =>
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...args);

type Ranges = Record<string, string>;

/** Installs a project with npm. Every @ctxrec package that it needs, at any depth, comes from its tarball. */
export async function install(folder: string, manifest: { dependencies?: Ranges; devDependencies?: Ranges }) {
  const overrides = Object.fromEntries(
    Object.entries(inject("tarballs")).map(([name, path]) => [name, `file:${path}`]),
  );
  const packed = (ranges: Ranges = {}) =>
    Object.fromEntries(Object.entries(ranges).map(([name, range]) => [name, overrides[name] ?? range]));
  const [dependencies, devDependencies] = [manifest.dependencies, manifest.devDependencies].map(packed);
  const project = { type: "module", ...manifest, dependencies, devDependencies, overrides };
  writeFileSync(join(folder, "package.json"), JSON.stringify(project));
  await npmInstall(folder);
}

/** A new project outside the checkout that depends on these packages. */
export async function projectWith(name: string, packages: readonly string[]): Promise<string> {
  const folder = newFolder(name);
  await install(folder, { dependencies: Object.fromEntries(packages.map((wanted) => [wanted, "*"])) });
  return folder;
}

/** Type-checks a project's TypeScript files as strictly as a user might, and writes JavaScript beside them. */
export function compile(folder: string, files: readonly string[], ...flags: string[]): Promise<string> {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const settings = ["--strict", "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2023"];
  return run(folder, "node", tsc, ...settings, ...flags, ...files);
}

export const ctxrecIn = (folder: string): string => join(folder, "node_modules/.bin/ctxrec");

export function bytesUnder(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, { parentPath, name }) => sum + readFileSync(join(parentPath, name)).length, 0);
}
