import { availableParallelism } from "node:os";
import { InputError, type RecommendOptions, type Table } from "@ctxrec/core";
import { listsIn } from "@ctxrec/core/internal";
import { type Command, Option } from "commander";
import { addOffsetFlag } from "../flags/filters";
import { addListFlags, type ListFlags, listOptionsOf } from "../flags/list";
import { addQueryFlags, type QueryFlags, queryOf } from "../flags/query";
import { addQueueFlag, type QueueFlags } from "../flags/queue";
import { addThreadsFlag } from "../flags/run";
import { addTableFlags, formatOf, schemaOf, type TableFlags } from "../flags/table";
import { integer, names } from "../flags/values";
import { startListHelpers, versionOf } from "../list-helpers";
import { MODEL_HELP, openModel } from "../model";
import { type AnyList, printLists } from "../output/lists";
import { addOutputFlags, forPeople, type OutputFlags } from "../output/print";
import { note } from "../output/terminal";
import { addPluginFlags, type PluginFlags, pluginUrls } from "../plugins";
import { sharedLists } from "../shared-lists";

type Asked = Pick<RecommendOptions, "offset" | "maxCombinations" | "reasons" | "aggregate">;

interface Flags extends QueryFlags, ListFlags, Asked, TableFlags, OutputFlags, PluginFlags, QueueFlags {
  target?: string[];
  queries?: string;
  all?: boolean;
  threads?: number;
}

/** On two cores, a helper's start and the compiling of its code are not repaid by less work than this. */
const HELPER_START_MS = 900;

async function readQueries(path: string, flags: Flags): Promise<Table> {
  const { readTable } = await import("@ctxrec/io/node");
  const table = await readTable(path, formatOf(flags));
  for (const message of table.notes ?? []) note(message);
  return table;
}

async function recommend(model: string, flags: Flags): Promise<void> {
  const version = await versionOf(model);
  const started = performance.now();
  const recommender = await openModel(model, flags);
  const openingMs = performance.now() - started;
  const { space } = recommender;
  const { target = ["item"], offset, probability, maxCombinations, reasons, aggregate } = flags;
  const shaping = await listOptionsOf(flags, space);
  const options = { ...shaping, target, offset, probability, maxCombinations, reasons, aggregate };
  const single = !flags.all && flags.queries === undefined;
  const print = (lists: Iterable<AnyList>, later?: AsyncIterable<AnyList[]>) =>
    printLists(lists, { space, targets: target, single, offset }, flags, later);
  const query = queryOf(flags, space);
  if (flags.queue !== undefined) {
    if (!flags.all) throw new InputError("--queue makes the lists for all users; add --all");
    const { withQueuedLists } = await import("../evaluation/queued-lists");
    return withQueuedLists(flags.queue, recommender, [query, options], print);
  }
  if (single) return print([recommender.recommend(query, options)]);

  const asked = flags.queries === undefined ? { all: query } : { rows: await readQueries(flags.queries, flags) };
  const reading = "rows" in asked ? { ...options, schema: schemaOf(flags) } : options;
  const batch = recommender.recommendBatch(asked, reading);
  const most = (flags.threads ?? availableParallelism()) - 1;
  // A terminal aligns each part on its own, and shows lists no faster than one thread makes them.
  if (most === 0 || !version || forPeople(flags)) return print(listsIn(batch));
  // The first list with a result shows the columns.
  const first: AnyList[] = [];
  for (const list of listsIn(batch)) if (first.push(list) && list.results.length > 0) break;
  const start = async () =>
    startListHelpers({ model, version, plugins: await pluginUrls(flags), asked, options: reading }, most);
  await print(first, sharedLists(batch, first.length, { worthMs: HELPER_START_MS + 2 * openingMs, start }));
}

export default (command: Command) => {
  addQueryFlags(command.argument("<model>", MODEL_HELP), { group: true })
    .addOption(
      new Option("--queries <file>", "one list for each row of a table").conflicts([
        "user",
        "item",
        "context",
        "rated",
      ]),
    )
    .addOption(new Option("--all", "one list for each user").conflicts(["user", "rated", "queries"]))
    .option("--target <names>", "what to rank: item (the default), user, contexts, or an attribute", names)
    .addOption(
      new Option("--aggregate <how>", "for a group of several --user (default: average)").choices([
        "average",
        "least-misery",
      ]),
    )
    .option("--reasons", "say why each result is listed")
    .option("--max-combinations <n>", "the most combinations of several targets to score", integer(1));
  for (const add of [
    addOffsetFlag,
    addListFlags,
    addThreadsFlag,
    addQueueFlag,
    addOutputFlags,
    addTableFlags,
    addPluginFlags,
  ])
    add(command);
  command.action(recommend);
};
