import type { Recommender, Summary } from "@ctxrec/core";
import { isModelFile } from "@ctxrec/core/node";
import { InputError } from "@ctxrec/data";
import { unknownName } from "@ctxrec/data/internal";
import { describeDataset } from "@ctxrec/io";
import type { Command } from "commander";
import { addRatingsFlags, type RatingsFlags, readRatings } from "../flags/ratings";
import { openModel } from "../model";
import { addOutputFlags, type OutputFlags, printJson, printRecords, printSummaries } from "../output/print";
import { addPluginFlags, type PluginFlags } from "../plugins";

type Flags = RatingsFlags & OutputFlags & PluginFlags & { table?: string };

function overviewOf({ spec, ranker, seed, space, withdrawn, ratings: { count, scale } }: Recommender): Summary[] {
  const dimensions = space.dimensions.map(({ name, type, members, attributes }) => ({
    dimension: name,
    type,
    members: members.filter((member) => member !== "").length,
    attributes: attributes.map(({ name, type }) => `${name} (${type})`).join(", "),
  }));
  const { use, ...given } = spec;
  const options = Object.entries(given).map(([option, value]) => ({ option, value: JSON.stringify(value) }));
  const model = {
    estimator: use,
    ...(ranker && { ranker: ranker.toJSON().use }),
    rows: count,
    ...(scale && { lowest: scale[0], highest: scale[1] }),
    ...(withdrawn.length > 0 && { withdrawn: withdrawn.length }),
    seed,
  };
  return [
    { id: "model", title: "Model", rows: [model] },
    { id: "options", title: "Options", rows: options },
    { id: "dimensions", title: "Dimensions", rows: dimensions },
  ];
}

async function inspectModel(path: string, flags: Flags): Promise<void> {
  const recommender = await openModel(path, flags);
  const tables = [...overviewOf(recommender), ...recommender.describe()];
  if (flags.table === undefined) {
    const titled = tables.map((table) => ({ ...table, title: `${table.title} [${table.id}]` }));
    return flags.json ? printJson(tables) : printSummaries(titled);
  }
  const ids = tables.map(({ id }) => id);
  if (!ids.includes(flags.table)) throw unknownName("table", flags.table, ids);
  await printRecords(tables[ids.indexOf(flags.table)].rows, flags);
}

async function inspect(path: string, flags: Flags): Promise<void> {
  if (await isModelFile(path)) return inspectModel(path, flags);
  if (flags.table !== undefined) throw new InputError(`--table is for a model file, and ${path} is not one`);
  const { data } = await readRatings(path, flags);
  await printRecords(describeDataset(data), flags);
}

export default (command: Command) => {
  command
    .argument("<file>", "a table of ratings, or a model")
    .option("--table <id>", "print just one of a model's tables, which a pipe gets as CSV");
  for (const add of [addOutputFlags, addRatingsFlags, addPluginFlags]) add(command);
  command.action(inspect);
};
