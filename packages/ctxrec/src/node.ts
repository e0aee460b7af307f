import type { Plugin } from "@ctxrec/core";
import * as files from "@ctxrec/core/node";
import { registryWith } from "./defaults";
import type { Recommender } from "./names";

export { saveFile } from "@ctxrec/core/node";
export { type ReadOptions, readDataset, readTable } from "@ctxrec/io/node";

/** Opens a model file. Only a model that was fitted with a plugin of your own needs `plugins`. */
export const loadFile = <Context extends string = string, Attribute extends string = string>(
  path: string,
  plugins: readonly Plugin[] = [],
) => files.loadFile(path, registryWith(plugins)) as Promise<Recommender<Context, Attribute>>;
