import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Registry } from "@ctxrec/core";
import { type Dataset, InputError, type Reading } from "@ctxrec/data";
import { concatDatasets, counted, textAt, unknownName } from "@ctxrec/data/internal";
import { givenFolds, givenTest, NEVER_TESTED, type Splitter, splitters } from "@ctxrec/evaluate";
import { defaultSplitters } from "@ctxrec/evaluate/internal";
import { parseJson } from "@ctxrec/io/internal";
import { readExtension, readTable } from "@ctxrec/io/node";
import { type Command, Option } from "commander";
import { type RatingsFlags, readRatings } from "../flags/ratings";
import { readSource, type StoreFlags } from "../flags/store";
import { formatOf, schemaOf } from "../flags/table";
import { repeated } from "../flags/values";
import { note } from "../output/terminal";

export interface SplitFlags extends RatingsFlags, StoreFlags {
  split?: string[];
  folds?: string[];
  test?: string;
}

export const addSplitFlags = (command: Command): Command =>
  command
    .optionsGroup("Splitting:")
    .option("--split <name|json>", "row, pair, time, last, stratified, user, item or a plugin's", repeated)
    .option("--folds <n|file:column>", "how many folds, or a column that gives each row's fold", repeated)
    .addOption(new Option("--test <file>", "test on the ratings in this file").conflicts(["folds", "split"]))
    .optionsGroup("Options:");

/** A part as `-e` takes it: a name, or JSON. */
export const specOf = (text: string, flag: string): unknown =>
  text.trimStart().startsWith("{") ? parseJson(text, flag) : text;

const isCount = (text: string) => /^\d+$/.test(text);

function foldColumns({ folds = [] }: SplitFlags): { file: string; name: string }[] {
  return folds
    .filter((text) => !isCount(text))
    .map((text) => {
      const at = text.lastIndexOf(":");
      if (at < 1 || existsSync(text)) throw new InputError(`--folds "${text}": give a number, or FILE:COLUMN`);
      return { file: text.slice(0, at), name: text.slice(at + 1) };
    });
}

export const splitInputs = (flags: SplitFlags) => [
  flags.store,
  flags.test,
  ...foldColumns(flags).map(({ file }) => file),
];

const UNTESTED = /^(|-1|train|training)$/i;

async function readFolds(
  file: string,
  name: string,
  { data, kept }: Pick<Reading, "data" | "kept">,
  flags: SplitFlags,
): Promise<Splitter> {
  const table = await readTable(file, { encoding: flags.encoding });
  const names = table.columns.map((column) => column.name);
  const column = table.columns.find((candidate) => candidate.name.trim().toLowerCase() === name.toLowerCase());
  if (!column) throw unknownName(`column of ${file}`, name, names);
  const rows = kept ? kept[kept.length - 1] + 1 : data.size;
  if (kept && flags.skipInvalid ? table.size < rows : table.size !== rows)
    throw new InputError(
      `${file} has ${counted(table.size, "row")} and the ratings have ${rows}; it needs one for each`,
    );
  const labels = Array.from({ length: data.size }, (_, row) =>
    textAt(column, kept?.[row] ?? row)
      .trim()
      .replace(/\.0+$/, ""),
  );
  const tested = [...new Set(labels)].filter((label) => !UNTESTED.test(label));
  const numbered = tested.every((label) => /^\d{1,4}$/.test(label));
  const foldOf = new Map(tested.map((label, k) => [label, numbered ? Number(label) : k]));
  return givenFolds({ name, folds: labels.map((label) => foldOf.get(label) ?? NEVER_TESTED) });
}

/** A fold column inside the ratings file would otherwise be read as a context. */
function readBesideFolds(path: string | undefined, flags: SplitFlags): Promise<Reading> {
  if (path === undefined || flags.store !== undefined)
    throw new InputError("a column of folds follows the lines of a table of ratings; give one, and no --store");
  const inside = foldColumns(flags).flatMap(({ file, name }) => (resolve(file) === resolve(path) ? name : []));
  return readRatings(path, inside.length > 0 ? { ...flags, ignore: [...(flags.ignore ?? []), ...inside] } : flags);
}

export interface Prepared {
  readonly data: Dataset;
  /** Those that the flags name, if any. */
  readonly chosen?: Splitter[];
  /** What stands in for them, with the number of folds that the flags give, or else testing at most so many. */
  readonly usual: (mostTested?: number) => Splitter[];
}

/** Reads the ratings, with any test file or fold columns. */
export async function readSplits(path: string | undefined, flags: SplitFlags, registry: Registry): Promise<Prepared> {
  const count = flags.folds?.findLast(isCount);
  const options = count === undefined ? {} : { folds: Number(count) };
  const named = (flags.split ?? []).map((text) => {
    const spec = registry.resolve(splitters, specOf(text, "--split")).toJSON();
    const takesFolds = registry.list("splitter").some(({ id, options }) => id === spec.use && "folds" in options.shape);
    return registry.resolve(splitters, takesFolds ? { ...options, ...spec } : spec);
  });
  const columns = foldColumns(flags);
  const reading = await (columns.length > 0 ? readBesideFolds(path, flags) : readSource(path, flags));
  const usual = (mostTested?: number) => defaultSplitters(reading.data, count === undefined ? { mostTested } : options);

  if (flags.test !== undefined) {
    const how = { ...formatOf(flags), ...schemaOf(flags), skipInvalid: flags.skipInvalid };
    const { data: test, notes } = await readExtension(reading.data.space, flags.test, how);
    notes.forEach(note);
    if (test.size === 0) throw new InputError(`${flags.test}: there are no ratings`);
    return { data: concatDatasets([reading.data, test]), chosen: [givenTest({ rows: test.size })], usual };
  }
  for (const { file, name } of columns) named.push(await readFolds(file, name, reading, flags));
  return { data: reading.data, chosen: named.length > 0 ? named : undefined, usual };
}
