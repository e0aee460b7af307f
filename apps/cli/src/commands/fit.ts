import { train } from "@ctxrec/core";
import { checkModelPath, saveFile } from "@ctxrec/core/node";
import { counted } from "@ctxrec/data/internal";
import type { Command } from "commander";
import { checkOutput } from "../files";
import { addEstimatorFlags, defaultMethod, type EstimatorFlags, resolveMethod } from "../flags/estimator";
import { addRatingsFlags, inputsOf, type RatingsFlags } from "../flags/ratings";
import { addRunFlags, type RunFlags } from "../flags/run";
import { addStoreFlag, readSource, type StoreFlags } from "../flags/store";
import { withProgress } from "../output/progress";
import { note } from "../output/terminal";
import { addPluginFlags, loadRegistry, type PluginFlags, pluginUrls } from "../plugins";

type Flags = RatingsFlags & StoreFlags & EstimatorFlags & RunFlags & PluginFlags & { out: string };

async function fit(path: string | undefined, flags: Flags): Promise<void> {
  const { out, seed, threads } = flags;
  const sources = [path, flags.store, ...(await inputsOf(flags))].filter((source) => source !== undefined);
  checkOutput(out, [...sources, flags.config, ...(flags.plugin ?? [])]);
  await checkModelPath(out);
  const registry = await loadRegistry(await pluginUrls(flags));
  // A slip in the options should not wait for a large file to be read.
  const named = flags.estimator === undefined ? undefined : resolveMethod(registry, flags.estimator, flags);
  const { data, withdrawn } = await readSource(path, flags);
  const { estimator, ranker } = named ?? defaultMethod(registry, data.space, flags);
  const recommender = await withProgress("Fitting", (watch) =>
    train(estimator, data, { ranker, seed, threads, ...watch }),
  );
  await saveFile(withdrawn.length > 0 ? recommender.update({ withdraw: withdrawn }) : recommender, out, { sources });
  const method = `${recommender.spec.use}${ranker ? " and the ranker" : ""}`;
  note(`Fitted ${method} to ${counted(data.size, data.space.implicit ? "row" : "rating")}: ${out}`);
  if (!recommender.canUpdate)
    note(`${recommender.spec.use} cannot update: new ratings, or forgetting a user, will need another fit.`);
}

export default (command: Command) => {
  command
    .argument("[ratings]", "a table of ratings or events, or - for standard input")
    .requiredOption("-o, --out <model>", "the model file to write");
  for (const add of [addStoreFlag, addEstimatorFlags, addRunFlags, addRatingsFlags, addPluginFlags]) add(command);
  command.action(fit);
};
