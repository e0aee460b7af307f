import { isModelFile } from "@ctxrec/core/node";
import { InputError, type Reading, type Schema } from "@ctxrec/data";
import { type ReadOptions, readDataset, withSchemaFile } from "@ctxrec/io/node";
import type { Command } from "commander";
import { note } from "../output/terminal";
import { addTableFlags, formatOf, READING, schemaOf, type TableFlags } from "./table";
import { decimal, namedPairs, names, type Pair, pairs } from "./values";

/** For rows of ratings, whether they are the first or are added to a model. */
export interface RowFlags extends TableFlags {
  users?: string;
  items?: string;
  attributes?: Pair[];
  events?: Pair[];
  skipInvalid?: boolean;
}

export interface RatingsFlags extends RowFlags {
  schema?: string;
  contexts?: string[];
  types?: Pair[];
  implicit?: boolean;
}

function weights(text: string, earlier?: Pair[]): Pair[] {
  const all = namedPairs(text, earlier);
  for (const [, weight] of all) decimal(weight.trim());
  return all;
}

export const addRowFlags = (command: Command): Command =>
  addTableFlags(
    command
      .optionsGroup(READING)
      .option("--users <file>", "a table of the users' attributes")
      .option("--items <file>", "a table of the items' attributes, such as titles and genres")
      .option("--attributes <context=file>", "a table of a context's attributes, such as each city's state", pairs)
      .option("--events <type=weight>", "the weights of a log's events, such as view=1,purchase=5,dislike=-1", weights)
      .option("--skip-invalid", "skip and count rows with a bad value, rather than stop"),
  );

export const addRatingsFlags = (command: Command): Command =>
  addRowFlags(command)
    .optionsGroup(READING)
    .option("--contexts <columns>", "the context columns (default: those that neither user nor item fixes)", names)
    .option(
      "--types <column=type>",
      "category, number or time; for an attribute also date, set, label or vector",
      namedPairs,
    )
    .option("--implicit", "read a log, whose rating column holds counts or weights")
    .option("--schema <file>", "a JSON file of these choices")
    .optionsGroup("Options:");

/** Every file that these flags read, for `checkOutput`. */
export async function inputsOf(flags: RatingsFlags): Promise<(string | undefined)[]> {
  const { users, items, attributes = {} } = await withSchemaFile(readOptionsOf(flags));
  return [flags.schema, users, items, ...Object.values(attributes)];
}

/** The flags as the options of `readDataset`. */
export function readOptionsOf(flags: RatingsFlags): ReadOptions {
  const { users, items, attributes, schema, contexts, types, events, implicit, skipInvalid } = flags;
  return {
    ...formatOf(flags),
    ...schemaOf(flags),
    users,
    items,
    attributes: attributes && Object.fromEntries(attributes),
    schema,
    context: contexts?.filter((name) => name !== ""),
    types: types && (Object.fromEntries(types) as Schema["types"]),
    events: events && Object.fromEntries(events.map(([type, weight]) => [type, Number(weight)])),
    implicit,
    skipInvalid,
  };
}

/** Reads a file of ratings, and tells the user what was inferred. */
export async function readRatings(path: string, flags: RatingsFlags): Promise<Reading> {
  const reading = await readDataset(path, readOptionsOf(flags)).catch(async (error) => {
    throw (await isModelFile(path)) ? new InputError(`${path} is a model, and this command takes ratings`) : error;
  });
  for (const message of reading.messages) note(message);
  return reading;
}
