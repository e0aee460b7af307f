import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin, Registry } from "@ctxrec/core";
import { InputError } from "@ctxrec/data";
import type { Command } from "commander";
import { registryWith } from "ctxrec/internal";
import { repeated } from "./flags/values";

const CONFIG = "ctxrec.config.json";

export interface PluginFlags {
  plugin?: string[];
  config?: string;
}

export const addPluginFlags = (command: Command): Command =>
  command
    .optionsGroup("Plugins:")
    .option("--plugin <module>", "load a plugin: a file, or a package of this project (repeatable)", repeated)
    .option("--config <file>", `a JSON file that lists plugins (default: ${CONFIG}, if it is here)`)
    .optionsGroup("Options:");

async function locate(module: string, folder: string): Promise<string> {
  const path = resolve(folder, module);
  const isFile = /\.[cm]?[jt]s$/.test(module) && existsSync(path);
  if (isFile) return pathToFileURL(path).href;
  const { moduleResolve } = await import("import-meta-resolve");
  try {
    return moduleResolve(module, pathToFileURL(`${resolve(folder)}/`), new Set(["node", "import"])).href;
  } catch {
    throw new InputError(`cannot find the plugin "${module}". Give a JavaScript file, or install the package here.`);
  }
}

/** The URLs of the plugins that the config file and the flags name. A worker thread loads the same list. */
export async function pluginUrls({ plugin = [], config }: PluginFlags): Promise<string[]> {
  const file = config ?? CONFIG;
  const listed = config || existsSync(file) ? await (await import("./config")).pluginsIn(file) : [];
  return Promise.all([
    ...listed.map((module) => locate(module, dirname(file))),
    ...plugin.map((module) => locate(module, ".")),
  ]);
}

async function importPlugin(url: string): Promise<Plugin> {
  const module = await import(url).catch((error: Error) => {
    throw new InputError(`the plugin ${url} failed to load: ${error.message}`, { cause: error });
  });
  const plugin = module.default as Plugin | undefined;
  if (plugin && Array.isArray(plugin.provides)) return plugin;
  throw new InputError(`${url} is not a plugin. Its default export must be definePlugin(name, […]).`);
}

/** The built-in plugins, and those at these URLs. */
export async function loadRegistry(urls: readonly string[], more: readonly Plugin[] = []): Promise<Registry> {
  const plugins = await Promise.all(urls.map(importPlugin));
  return registryWith([...more, ...plugins]);
}
