import type { Command } from "commander";
import { integer } from "./values";

export interface RunFlags {
  seed?: number;
  threads?: number;
}

export const addThreadsFlag = (command: Command): Command =>
  command.option(
    "--threads <n>",
    "the most threads to use; it never changes a result (default: one a core)",
    integer(1),
  );

export const addRunFlags = (command: Command): Command =>
  addThreadsFlag(command.option("--seed <n>", "the seed of every random draw (default: 1)", integer(0, 2 ** 32 - 1)));
