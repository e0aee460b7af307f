import { counted } from "@ctxrec/data/internal";
import { readTables } from "@ctxrec/io/node";
import type { Command } from "commander";
import { addRatingsFlags, type RatingsFlags, readOptionsOf } from "../flags/ratings";
import { openStore, storeOption } from "../flags/store";
import { note } from "../output/terminal";

async function run(path: string, flags: RatingsFlags & { store: string }): Promise<void> {
  const [rows, options] = await readTables(path, readOptionsOf(flags));
  const store = await openStore(flags.store);
  const { added, known, notes } = await store.import(rows, options).finally(store.close);
  for (const message of notes) note(message);
  note(
    `Added ${counted(added, "event")} to ${store.name}${known > 0 ? `, which had the other ${counted(known, "row")}` : ""}.`,
  );
}

export default (command: Command) => {
  command
    .argument("<ratings>", "a table of ratings or events, or - for standard input")
    .addOption(storeOption("add the rows to this").makeOptionMandatory());
  addRatingsFlags(command).action(run);
};
