import { type Command, Option } from "commander";
import { addFilterFlags, addOffsetFlag, type FilterFlags, filtersOf } from "../flags/filters";
import { addRerankFlags, type RerankFlags, rerankOptionsOf } from "../flags/rerank";
import { repeated } from "../flags/values";
import { MODEL_HELP, openModel } from "../model";
import { type AnyList, printLists } from "../output/lists";
import { addOutputFlags, type OutputFlags } from "../output/print";
import { addPluginFlags, type PluginFlags } from "../plugins";

interface Flags extends FilterFlags, RerankFlags, OutputFlags, PluginFlags {
  item?: string[];
  user?: string;
  all?: boolean;
  offset?: number;
}

async function similar(model: string, flags: Flags): Promise<void> {
  const recommender = await openModel(model, flags);
  const { space } = recommender;
  const { item: items, user, all, offset } = flags;
  const options = { ...(await filtersOf(flags, space)), ...rerankOptionsOf(flags), offset };
  const lists = all ? recommender.similarAll(options) : [recommender.similar({ items, user }, options)];
  const targets = [user === undefined ? "item" : "user"];
  await printLists(lists as Iterable<AnyList>, { space, targets, single: !all, offset }, flags);
}

export default (command: Command) => {
  command
    .argument("<model>", MODEL_HELP)
    .option("--item <id>", "find items like this one, or like these together (repeatable)", repeated)
    .option("--user <id>", "find users like this one")
    .addOption(new Option("--all", "one list for each item").conflicts(["item", "user"]))
    .option("--encoding <name>", "the encoding of a file of ids (default: UTF-8)");
  for (const add of [addOffsetFlag, addFilterFlags, addRerankFlags, addOutputFlags, addPluginFlags]) add(command);
  command.action(similar);
};
