import { existsSync, openAsBlob, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, isInputError } from "@ctxrec/data";
import { withSchemaFile } from "@ctxrec/io/node";
import { listen, localOnly } from "@ctxrec/server/node";
import type { Command } from "commander";
import open from "open";
import { bundleForBrowser } from "../demo/bundle";
import { demoSite, type Given } from "../demo/site";
import { addRatingsFlags, type RatingsFlags, readOptionsOf, readRatings } from "../flags/ratings";
import { integer } from "../flags/values";
import { printText } from "../output/print";
import { note } from "../output/terminal";
import { addPluginFlags, loadRegistry, type PluginFlags, pluginUrls } from "../plugins";

interface Flags extends RatingsFlags, PluginFlags {
  port: number;
  open: boolean;
}

/** Reads the files here first, so that a fault shows in the terminal and no page opens on it. */
async function givenFiles(ratings: string | undefined, flags: Flags): Promise<Omit<Given, "bundlePlugins">> {
  const { users, items, attributes, ...options } = await withSchemaFile(readOptionsOf(flags));
  const paths = Object.entries({ ...attributes, ratings, users, items }).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  if (ratings === undefined) {
    if (paths.length > 0) throw new InputError(`${paths[0][1]} holds attributes. Name the ratings too.`);
    return { files: [], options: {} };
  }
  for (const [, path] of paths)
    if (path === "-" || statSync(path, { throwIfNoEntry: false })?.isFIFO())
      throw new InputError("the demo reads each file again whenever its page loads, so give a file and not a pipe");
  await readRatings(ratings, flags);
  const files = paths.map(([role, path]) => ({ role, name: basename(path), read: () => openAsBlob(path) }));
  return { files, options };
}

/** A config file serves every command, so a plugin of its own that needs Node is left out, and stops nothing. */
async function givenPlugins(flags: Flags): Promise<string[]> {
  const urls = await pluginUrls(flags);
  await loadRegistry(urls);
  const listed = await pluginUrls({ config: flags.config });
  const usable: string[] = [];
  for (const url of new Set(urls))
    try {
      await bundleForBrowser(url);
      usable.push(url);
    } catch (error) {
      if (!listed.includes(url) || !isInputError(error)) throw error;
      note(`Left out: ${error.message}`);
    }
  return usable;
}

async function demo(ratings: string | undefined, flags: Flags): Promise<void> {
  const root = fileURLToPath(new URL("../site", import.meta.url));
  if (!existsSync(root)) throw new InputError("the demo has not been built. In the checkout, run: npm run demo");
  const [plugins, given] = [await givenPlugins(flags), await givenFiles(ratings, flags)];
  const bundlePlugins = () => Promise.all(plugins.map(bundleForBrowser));
  const site = demoSite(root, plugins.length + given.files.length > 0 ? { ...given, bundlePlugins } : undefined);
  const { url } = await listen(localOnly(site.fetch), "127.0.0.1", flags.port);
  note("The demo is running at this address. Stop it with Ctrl+C.");
  await printText(url + site.page);
  if (!flags.open || !process.stdout.isTTY) return;
  const unopened = () => note("No browser could be started, so open the address yourself.");
  await open(url + site.launch).then((browser) => browser.on("error", unopened), unopened);
}

export default (command: Command) => {
  command
    .argument("[ratings]", "a table of ratings or events (default: a simulated cinema world)")
    .option("-p, --port <n>", "the port, or 0 for any that is free", integer(0, 65535), 0)
    .option("--no-open", "print the address, and start no browser");
  addPluginFlags(addRatingsFlags(command)).action(demo);
};
