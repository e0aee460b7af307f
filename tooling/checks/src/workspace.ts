import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

export interface Manifest {
  readonly name: string;
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
  readonly packageManager?: string;
}

export const manifestOf = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folder names under packages/, which but for `ctxrec` are also the names after `@ctxrec/`. */
export const LIBRARIES = readdirSync(join(ROOT, "packages")).filter((name) => !name.startsWith("."));

export const METHODS = ["baselines", "bayes", "implicit", "knn", "reduction", "rules"];
