import type { Registry } from "@ctxrec/core";
import evaluation, { metrics } from "@ctxrec/evaluate";
import type { Command } from "commander";
import { addQueueFlag, type QueueFlags } from "../flags/queue";
import { addRatingsFlags } from "../flags/ratings";
import { addRunFlags, type RunFlags } from "../flags/run";
import { integer, names } from "../flags/values";
import { addPluginFlags, loadRegistry, type PluginFlags } from "../plugins";
import { addSplitFlags, type SplitFlags, specOf } from "./splits";

/** What `evaluate` and `tune` both take. */
export interface ExperimentFlags extends SplitFlags, RunFlags, QueueFlags, PluginFlags {
  by?: string;
  n?: number;
  lists?: number;
  relevant?: string[];
}

const MAX_LIST = 1000;

export function addExperimentFlags(command: Command, addOutput: (command: Command) => Command): Command {
  command
    .option("--by <metric>", "the metric that decides (default: rmse, or ndcg without ratings)")
    .option("-n <count>", "the length of a list, for the list metrics (default: 10)", integer(1, MAX_LIST))
    .option("--lists <count|all>", "the most lists to make for a split (default: fewer for more items)", (text) =>
      text === "all" ? Infinity : integer(0)(text),
    )
    .option("--relevant <events>", "the types of event that a list should foresee, such as purchase", names);
  for (const add of [addRunFlags, addQueueFlag, addOutput, addSplitFlags, addRatingsFlags, addPluginFlags])
    add(command);
  return command;
}

export const experimentOf = ({ by, n, lists, relevant, seed }: ExperimentFlags, registry: Registry) => ({
  by: by === undefined ? undefined : registry.resolve(metrics, specOf(by, "--by")),
  n,
  lists,
  relevant,
  seed,
});

/** The usual registry with the splitters and metrics, which other commands need not load. */
export const loadFullRegistry = (urls: readonly string[]): Promise<Registry> => loadRegistry(urls, [evaluation]);
