// These tests drive the built command, as a user does. `npm test` builds it first.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

export const BIN = join(import.meta.dirname, "../dist/bin.js");

const AS_TERMINAL = "data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true;process.stdout.columns=60";

/** Five people's ratings of four films. With kids, everyone likes Up and dislikes Alien; alone, the reverse. */
export const RATINGS = `user,item,rating,companion\n${["ana", "ben", "chen", "dara", "eli"]
  .flatMap((user) => [`Up,5,kids`, `Up,2,alone`, `Alien,1,kids`, `Alien,4,alone`].map((rest) => `${user},${rest}`))
  .concat("ana,Heat,3,alone", "ben,Heat,3,kids", 'chen,"Yes, Man",3,alone')
  .join("\n")}\n`;

/** Splits on commas only. */
export function records(csv: string): Record<string, string>[] {
  const [names, ...rows] = csv
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, column) => [name, row[column]])));
}

/** A scratch folder with these files, and ways to run ctxrec in it. A command is one string, or its words. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "ctxrec-cli-"));
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));
  const path = (name: string) => join(cwd, name);
  function write(name: string, contents: string | Uint8Array) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), contents);
  }
  for (const [name, contents] of Object.entries(files)) write(name, contents);
  const wordsOf = (command: string | string[]) => (typeof command === "string" ? command.split(" ") : command);

  function run(command: string | string[], { input = "", env = {}, terminal = false } = {}) {
    const args = [...(terminal ? ["--import", AS_TERMINAL] : []), BIN, ...wordsOf(command)];
    const options = { cwd, input, env: { ...process.env, ...env }, encoding: "utf8" as const };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
    return { status, stdout, stderr };
  }

  return {
    path,
    write,
    read: (name: string) => readFileSync(path(name)),
    run,
    /** The standard output of a command that must succeed. */
    ok(...args: Parameters<typeof run>): string {
      const { status, stdout, stderr } = run(...args);
      if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
      return stdout;
    },
    start(command: string) {
      const child = spawn(process.execPath, [BIN, ...wordsOf(command)], { cwd });
      let stderr = "";
      child.stderr.on("data", (chunk) => (stderr += chunk));
      return { child, ended: once(child, "close").then(([status, signal]) => ({ status, signal, stderr })) };
    },
  };
}
