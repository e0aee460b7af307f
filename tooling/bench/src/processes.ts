import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";

export const built = (file: string): string => join(import.meta.dirname, file);
export const CLI = built("../../../apps/cli/dist/bin.js");

export const startNode = (args: readonly string[]): ChildProcess =>
  spawn(process.execPath, ["--require", built("peak-memory.cjs"), ...args], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });

export const megabytesOf = async (child: ChildProcess): Promise<number> =>
  Number(await text(child.stdio[3] as Readable)) / 1024;

export async function runNode(args: readonly string[]): Promise<{ output: string; megabytes: number }> {
  const child = startNode(args);
  const [output, errors, megabytes, [code]] = await Promise.all([
    text(child.stdout as Readable),
    text(child.stderr as Readable),
    megabytesOf(child),
    once(child, "exit"),
  ]);
  if (code !== 0) throw new Error(errors.trim().split("\n").slice(-5).join(" "));
  return { output, megabytes };
}
