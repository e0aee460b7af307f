import type { Command } from "commander";
import { addFilterFlags, type FilterFlags, filtersOf } from "../flags/filters";
import { type AnyList, printLists } from "../lists";
import { MODEL_HELP, openModel } from "../model";
import { addOutputFlags, type OutputFlags } from "../output";
import { addPluginFlags, type PluginFlags } from "../plugins";

type Flags = FilterFlags & OutputFlags & PluginFlags & { item?: string; user?: string };

async function similar(model: string, flags: Flags): Promise<void> {
  const recommender = await openModel(model, flags);
  const { space } = recommender;
  const { item, user } = flags;
  const list = recommender.similar({ item, user }, await filtersOf(flags, space));
  await printLists([list as AnyList], { space, targets: [user === undefined ? "item" : "user"], single: true }, flags);
}

export default (command: Command) => {
  command
    .argument("<model>", MODEL_HELP)
    .option("--item <id>", "find items like this one")
    .option("--user <id>", "find users like this one")
    .option("--encoding <name>", "the encoding of a file of ids (default: UTF-8)");
  for (const add of [addFilterFlags, addOutputFlags, addPluginFlags]) add(command);
  command.action(similar);
};
