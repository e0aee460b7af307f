import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

/** The site's sources. They keep the repository's layout, so that a link works in both. */
export const PAGES = join(import.meta.dirname, "../generated/pages");

export function writePage(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(PAGES, path)), { recursive: true });
  writeFileSync(join(PAGES, path), content);
}
