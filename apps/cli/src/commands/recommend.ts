import { InputError, type Recommender, type RecommendOptions } from "@ctxrec/core";
import { type Command, Option } from "commander";
import { addOffsetFlag } from "../flags/filters";
import { addListFlags, type ListFlags, listOptionsOf } from "../flags/list";
import { addQueryFlags, type QueryFlags, queryOf } from "../flags/query";
import { addQueueFlag, type QueueFlags } from "../flags/queue";
import { addTableFlags, formatOf, schemaOf, type TableFlags } from "../flags/table";
import { integer, names } from "../flags/values";
import { type AnyList, printLists } from "../lists";
import { MODEL_HELP, openModel } from "../model";
import { addOutputFlags, type OutputFlags } from "../output";
import { addPluginFlags, type PluginFlags } from "../plugins";
import { note } from "../terminal";

type Asked = Pick<RecommendOptions, "offset" | "maxCombinations" | "reasons" | "aggregate">;

interface Flags extends QueryFlags, ListFlags, Asked, TableFlags, OutputFlags, PluginFlags, QueueFlags {
  target?: string[];
  queries?: string;
  all?: boolean;
}

async function listsFor(recommender: Recommender, options: RecommendOptions, flags: Flags): Promise<Iterable<AnyList>> {
  if (flags.all) return recommender.recommendAll(queryOf(flags, recommender.space), options);
  if (flags.queries === undefined) return [recommender.recommend(queryOf(flags, recommender.space), options)];
  const { readTable } = await import("@ctxrec/io/node");
  const table = await readTable(flags.queries, formatOf(flags));
  table.notes?.forEach(note);
  return recommender.recommendTable(table, { ...options, schema: schemaOf(flags) });
}

async function recommend(model: string, flags: Flags): Promise<void> {
  const recommender = await openModel(model, flags);
  const { space } = recommender;
  const { target = ["item"], offset, probability, maxCombinations, reasons, aggregate } = flags;
  const shaping = await listOptionsOf(flags, space);
  const options = { ...shaping, target, offset, probability, maxCombinations, reasons, aggregate };
  const single = !flags.all && flags.queries === undefined;
  const print = (lists: Iterable<AnyList>, later?: AsyncIterable<AnyList[]>) =>
    printLists(lists, { space, targets: target, single, offset }, flags, later);
  if (flags.queue === undefined) return print(await listsFor(recommender, options, flags));
  if (!flags.all) throw new InputError("--queue makes the lists for all users; add --all");
  const { withQueuedLists } = await import("../evaluation/queued-lists");
  await withQueuedLists(flags.queue, recommender, [queryOf(flags, recommender.space), options], print);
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
  for (const add of [addOffsetFlag, addListFlags, addQueueFlag, addOutputFlags, addTableFlags, addPluginFlags])
    add(command);
  command.action(recommend);
};
