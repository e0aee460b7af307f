import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { run } from "./shell";
import { manifestOf, ROOT } from "./workspace";

declare module "vitest" {
  interface ProvidedContext {
    /** A folder outside the checkout. */
    scratch: string;
    /** The path of each published package's tarball, by its name. */
    tarballs: Record<string, string>;
    /** What `npm pack` makes of the root: `ctxrec` with every other package inside. */
    rootTarball: string;
  }
}

/** Packs every built package once, for all the checks. */
export default async function pack(project: TestProject) {
  const scratch = await mkdtemp(join(tmpdir(), "ctxrec-installs-"));
  const published = ["--filter=./packages/*", "--filter=@ctxrec/cli"];
  const pnpm = ["--yes", "--prefer-offline", manifestOf(ROOT).packageManager as string];
  const report = await run(ROOT, "npx", ...pnpm, ...published, "pack", "--json", `--pack-destination=${scratch}`);
  const packed: { name: string; filename: string }[] = JSON.parse(report);
  // It has the name of the published `ctxrec`, so it needs a folder of its own.
  const apart = await mkdtemp(join(scratch, "root-"));
  const [{ filename }] = JSON.parse(await run(ROOT, "npm", "pack", "--json", "--pack-destination", apart));
  project.provide("rootTarball", join(apart, filename));
  project.provide("scratch", scratch);
  project.provide("tarballs", Object.fromEntries(packed.map(({ name, filename }) => [name, filename])));
  return () => rm(scratch, { recursive: true, force: true });
}
