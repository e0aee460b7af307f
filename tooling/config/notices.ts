import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The licences of the libraries that these bundled files came from. */
export function notices(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  const sections = ["This build contains the libraries below.", ...[...folders].map(noticeOf).sort()];
  return `${sections.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

export const writeNotices: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "write-notices",
  setup: (build) =>
    build.onEnd(({ metafile }) => {
      const bundled = Object.keys(metafile?.inputs ?? {}).filter((file) => PACKAGE_FOLDER.test(file));
      if (bundled.length === 0) return;
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices(bundled));
    }),
};
