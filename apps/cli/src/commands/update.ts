import { updateFile } from "@ctxrec/core/node";
import { InputError } from "@ctxrec/data";
import { counted } from "@ctxrec/data/internal";
import { readTables } from "@ctxrec/io/node";
import type { Command } from "commander";
import { checkOutput } from "../files";
import { addRowFlags, inputsOf, type RowFlags, readOptionsOf } from "../flags/ratings";
import { repeated } from "../flags/values";
import { MODEL_HELP } from "../model";
import { note } from "../output/terminal";
import { addPluginFlags, loadRegistry, type PluginFlags, pluginUrls } from "../plugins";

type Flags = RowFlags & PluginFlags & { forget?: string[]; withdraw?: string[]; out?: string };

async function update(model: string, path: string | undefined, flags: Flags): Promise<void> {
  const { out = model, forget = [], withdraw = [] } = flags;
  const inputs = [path, ...(await inputsOf(flags))];
  if (forget.length + withdraw.length === 0 && !inputs.some(Boolean))
    throw new InputError(
      "there is nothing to change. Give a file of new ratings, --users, --items, --forget or --withdraw.",
    );
  checkOutput(out, inputs);
  const registry = await loadRegistry(await pluginUrls(flags));
  const [ratings, options] = await readTables(path, readOptionsOf(flags));
  const { before, after } = await updateFile(model, registry, { ratings, ...options, forget, withdraw }, { out });
  for (const message of after.messages) note(message);
  note(
    `Updated ${out}: it had ${counted(before.ratings.count, "row")}, and has ${counted(after.ratings.count, "row")}.`,
  );
}

export default (command: Command) => {
  command
    .argument("<model>", MODEL_HELP)
    .argument("[ratings]", "a table of new ratings, or - for standard input")
    .option("--forget <user>", "remove this user from the model (repeatable)", repeated)
    .option("--withdraw <item>", "never list this item, until --items gives it again (repeatable)", repeated)
    .option("-o, --out <model>", "write here, and leave the old model as it is");
  for (const add of [addRowFlags, addPluginFlags]) add(command);
  command.action(update);
};
