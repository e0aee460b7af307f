import type { Recommender } from "@ctxrec/core";
import { loadFile } from "@ctxrec/core/node";
import { type PluginFlags, pluginUrls, registryFor } from "./plugins";

export const MODEL_HELP = "a file that fit wrote";

export async function openModel(path: string, flags: PluginFlags): Promise<Recommender> {
  const urls = await pluginUrls(flags);
  return loadFile(path, (estimator) => registryFor(estimator, urls));
}
