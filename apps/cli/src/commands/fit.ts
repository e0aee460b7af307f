import { train } from "@ctxrec/core";
import { saveFile } from "@ctxrec/core/node";
import { counted } from "@ctxrec/data";
import type { Command } from "commander";
import { checkOutput } from "../files";
import { addEstimatorFlags, defaultEstimator, type EstimatorFlags, resolveEstimator } from "../flags/estimator";
import { addRatingsFlags, inputsOf, type RatingsFlags, readRatings } from "../flags/ratings";
import { addRunFlags, type RunFlags } from "../flags/run";
import { addPluginFlags, type PluginFlags, pluginUrls, registryFor } from "../plugins";
import { withProgress } from "../progress";
import { note } from "../terminal";

type Flags = RatingsFlags & EstimatorFlags & RunFlags & PluginFlags & { out: string };

async function fit(path: string, flags: Flags): Promise<void> {
  const { out, seed, threads, set } = flags;
  checkOutput(out, [path, ...(await inputsOf(flags)), flags.config, ...(flags.plugin ?? [])]);
  const urls = await pluginUrls(flags);
  const resolve = async (given: string) => resolveEstimator(await registryFor(given, urls), given, set);
  // A slip in the options should not wait for a large file to be read.
  const named = flags.estimator === undefined ? undefined : await resolve(flags.estimator);
  const { data } = await readRatings(path, flags);
  const estimator = named ?? (await resolve(defaultEstimator(data.space)));
  const recommender = await withProgress("Fitting", (watch) => train(estimator, data, { seed, threads, ...watch }));
  await saveFile(recommender, out);
  note(`Fitted ${recommender.spec.use} to ${counted(data.size, data.space.implicit ? "row" : "rating")}: ${out}`);
}

export default (command: Command) => {
  command
    .argument("<ratings>", "a table of ratings or events, or - for standard input")
    .requiredOption("-o, --out <model>", "the model file to write");
  for (const add of [addEstimatorFlags, addRunFlags, addRatingsFlags, addPluginFlags]) add(command);
  command.action(fit);
};
