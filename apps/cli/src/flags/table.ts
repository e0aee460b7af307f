import type { Schema } from "@ctxrec/data";
import { type Command, Option } from "commander";
import { namedPairs, names, type Pair, repeated } from "./values";

/** How any table is read: ratings, attributes or queries. */
export interface TableFlags extends Pick<Schema, "ignore" | "missing" | "dateOrder" | "decimal"> {
  columns?: Pair[];
  encoding?: string;
  delimiter?: string;
  sheet?: string;
}

export const READING = "Reading files:";

export const addTableFlags = (command: Command): Command =>
  command
    .optionsGroup(READING)
    .option(
      "--columns <role=name>",
      "the name or position of the user, item, rating, event or session column",
      namedPairs,
    )
    .option("--ignore <columns>", "columns to leave out", names)
    .option(
      "--missing <text>",
      "a text that means unknown or not rated, in place of NA and the like (repeatable)",
      repeated,
    )
    .addOption(new Option("--date-order <order>", "how to read 03/04/2024").choices(["dmy", "mdy"]))
    .addOption(new Option("--decimal <mark>", "the decimal mark").choices([".", ","]))
    .option("--encoding <name>", "the text's encoding, such as windows-1252 (default: UTF-8)")
    .option("--delimiter <text>", "what stands between fields (default: detected)")
    .option("--sheet <name>", "the sheet of a workbook")
    .optionsGroup("Options:");

export const formatOf = ({ encoding, delimiter, sheet }: TableFlags) => ({ encoding, delimiter, sheet });

export const schemaOf = ({ columns, ignore, missing, dateOrder, decimal }: TableFlags): Schema => ({
  columns: columns && Object.fromEntries(columns),
  ignore,
  missing,
  dateOrder,
  decimal,
});
