import { popularity } from "@ctxrec/baselines";
import { type Dataset, type Registry, rerankers, train } from "@ctxrec/core";
import evaluation, { metrics } from "@ctxrec/evaluate";
import type { Command } from "commander";
import { addListFlags, type ListFlags, listOptionsOf } from "../flags/list";
import { addQueueFlag, type QueueFlags } from "../flags/queue";
import { addRatingsFlags } from "../flags/ratings";
import { addRunFlags, type RunFlags } from "../flags/run";
import { addStoreFlag } from "../flags/store";
import { integer, names } from "../flags/values";
import { watchUnknowns } from "../output/unknowns";
import { addPluginFlags, loadRegistry, type PluginFlags } from "../plugins";
import { addSplitFlags, type SplitFlags, specOf } from "./splits";

/** What `evaluate` and `tune` both take. */
export interface ExperimentFlags extends SplitFlags, ListFlags, RunFlags, QueueFlags, PluginFlags {
  by?: string;
  lists?: number;
  relevant?: string[];
}

export function addExperimentFlags(command: Command, addOutput: (command: Command) => Command): Command {
  addStoreFlag(command.argument("[ratings]", "a table of ratings or events, or - for standard input"))
    .option("--by <metric>", "the metric that decides (default: rmse, or ndcg without ratings)")
    .option("--lists <count|all>", "the most lists to make for a split (default: fewer for more items)", (text) =>
      text === "all" ? Infinity : integer(0)(text),
    )
    .option("--relevant <events>", "the types of event that a list should foresee, such as purchase", names);
  for (const add of [
    addRunFlags,
    addQueueFlag,
    addOutput,
    addSplitFlags,
    addListFlags,
    addRatingsFlags,
    addPluginFlags,
  ])
    add(command);
  return command;
}

export const experimentOf = ({ by, lists, relevant, seed }: ExperimentFlags, registry: Registry) => ({
  by: by === undefined ? undefined : registry.resolve(metrics, specOf(by, "--by")),
  lists,
  relevant,
  seed,
});

/** The flags for lists, tried on the quickest model so that a slip is told before any method is fitted. */
export async function listsOf(flags: ExperimentFlags, data: Dataset, registry: Registry) {
  const { n, ...listOptions } = await listOptionsOf(flags, data.space);
  if (Object.keys(listOptions).length > 0) {
    const { rankBy, liked, rerank, ...general } = listOptions;
    for (const spec of rerank ?? []) registry.resolve(rerankers, spec);
    const unknowns = watchUnknowns();
    unknowns.add((await train(popularity(), data)).recommend({}, general).unknown);
    unknowns.tell();
  }
  return { n, listOptions };
}

/** The usual registry with the splitters and metrics, which other commands need not load. */
export const loadFullRegistry = (urls: readonly string[]): Promise<Registry> => loadRegistry(urls, [evaluation]);
