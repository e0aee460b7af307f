import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@ctxrec/data";
import { csvChunks } from "@ctxrec/io";
import { cinemaRows, shopRows } from "@ctxrec/testing";
import type { Command } from "commander";
import { note } from "../output/terminal";

function shopTables() {
  const { events, users, items } = shopRows();
  return { events, users, items };
}

async function sample(folder: string, { shop }: { shop?: boolean }): Promise<void> {
  const files = Object.entries(shop ? shopTables() : cinemaRows()).map(([name, rows]: [string, object[]]) => ({
    path: join(folder, `${name}.csv`),
    text: csvChunks(Object.keys(rows[0]), rows.map(Object.values)),
  }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken) throw new InputError(`${taken.path} exists already. Name another folder.`);
  await mkdir(folder, { recursive: true });
  for (const { path, text } of files) await writeFile(path, text, { flag: "wx" });
  note(`Wrote a simulated ${shop ? "shop" : "cinema world"}: ${files.map(({ path }) => path).join(", ")}`);
}

export default (command: Command) =>
  command
    .argument("[folder]", "where to write them", ".")
    .option("--shop", "write a shop's log of events, in place of the cinema's ratings")
    .action(sample);
