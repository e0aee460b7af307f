import type { Recommender } from "@ctxrec/core";
import { loadFile } from "@ctxrec/core/node";
import { loadRegistry, type PluginFlags, pluginUrls } from "./plugins";

export const MODEL_HELP = "a file that fit wrote";

export const openModel = async (path: string, flags: PluginFlags): Promise<Recommender> =>
  loadFile(path, await loadRegistry(await pluginUrls(flags)));
