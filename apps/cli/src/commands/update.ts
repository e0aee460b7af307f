import { saveFile } from "@ctxrec/core/node";
import { counted, InputError } from "@ctxrec/data";
import { readTables } from "@ctxrec/io/node";
import type { Command } from "commander";
import { checkOutput } from "../files";
import { addRowFlags, inputsOf, type RowFlags, readOptionsOf } from "../flags/ratings";
import { repeated } from "../flags/values";
import { MODEL_HELP, openModel } from "../model";
import { addPluginFlags, type PluginFlags } from "../plugins";
import { note } from "../terminal";

type Flags = RowFlags & PluginFlags & { forget?: string[]; out?: string };

async function update(model: string, path: string | undefined, flags: Flags): Promise<void> {
  const { out = model, forget = [] } = flags;
  const inputs = [path, ...(await inputsOf(flags))];
  if (forget.length === 0 && !inputs.some(Boolean))
    throw new InputError("there is nothing to change. Give a file of new ratings, --users, --items or --forget.");
  checkOutput(out, inputs);
  const before = await openModel(model, flags);
  const [ratings, options] = await readTables(path, readOptionsOf(flags));
  const after = before.update({ ratings, ...options, forget });
  after.notes.forEach(note);
  await saveFile(after, out);
  note(
    `Updated ${out}: it had ${counted(before.ratings.count, "row")}, and has ${counted(after.ratings.count, "row")}.`,
  );
}

export default (command: Command) => {
  command
    .argument("<model>", MODEL_HELP)
    .argument("[ratings]", "a table of new ratings, or - for standard input")
    .option("--forget <user>", "remove this user from the model (repeatable)", repeated)
    .option("-o, --out <model>", "write here, and leave the old model as it is");
  for (const add of [addRowFlags, addPluginFlags]) add(command);
  command.action(update);
};
