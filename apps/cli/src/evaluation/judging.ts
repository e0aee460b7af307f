import type { Registry } from "@ctxrec/core";
import evaluation, { metrics } from "@ctxrec/evaluate";
import type { Command } from "commander";
import { integer } from "../flags/values";
import { loadRegistry } from "../plugins";
import { specOf } from "./splits";

export interface JudgingFlags {
  by?: string;
  n?: number;
  lists?: number;
}

const MAX_LIST = 1000;

export const addJudgingFlags = (command: Command): Command =>
  command
    .option("--by <metric>", "the metric that decides (default: rmse, or ndcg without ratings)")
    .option("-n <count>", "the length of a list, for the list metrics (default: 10)", integer(1, MAX_LIST))
    .option("--lists <count|all>", "the most lists to make for a split (default: fewer for more items)", (text) =>
      text === "all" ? Infinity : integer(0)(text),
    );

export const judgingOf = ({ by, n, lists }: JudgingFlags, registry: Registry) => ({
  by: by === undefined ? undefined : registry.resolve(metrics, specOf(by, "--by")),
  n,
  lists,
});

/** The usual registry with the splitters and metrics, which other commands need not load. */
export const loadFullRegistry = (urls: readonly string[]): Promise<Registry> => loadRegistry(urls, [evaluation]);
