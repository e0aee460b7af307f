import { InputError, type Recommender, type RecommendOptions } from "@ctxrec/core";
import { type Command, Option } from "commander";
import { addFilterFlags, FILTERS, type FilterFlags, filtersOf } from "../flags/filters";
import { addQueryFlags, type QueryFlags, queryOf } from "../flags/query";
import { addQueueFlag, type QueueFlags } from "../flags/queue";
import { addRerankFlags, type RerankFlags, rerankOptionsOf } from "../flags/rerank";
import { addTableFlags, formatOf, schemaOf, type TableFlags } from "../flags/table";
import { decimal, integer, names } from "../flags/values";
import { type AnyList, printLists } from "../lists";
import { MODEL_HELP, openModel } from "../model";
import { addOutputFlags, type OutputFlags } from "../output";
import { addPluginFlags, type PluginFlags } from "../plugins";
import { note } from "../terminal";

type Ranking = Pick<
  RecommendOptions,
  "minEstimate" | "met" | "rankBy" | "maxCombinations" | "liked" | "reasons" | "aggregate" | "shortlist"
>;

interface Flags
  extends QueryFlags,
    FilterFlags,
    RerankFlags,
    Ranking,
    TableFlags,
    OutputFlags,
    PluginFlags,
    QueueFlags {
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
  const {
    target = ["item"],
    minEstimate,
    met,
    rankBy,
    probability,
    maxCombinations,
    liked,
    reasons,
    aggregate,
    shortlist,
    offset,
  } = flags;
  const options = {
    ...(await filtersOf(flags, space)),
    ...rerankOptionsOf(flags),
    ...{ target, minEstimate, met, rankBy, probability, maxCombinations, liked, reasons, aggregate, shortlist },
  };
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
      new Option("--rank-by <what>", "default: relevance, given a ranker. low is safe, high is bold").choices([
        "relevance",
        "estimate",
        "low",
        "high",
      ]),
    )
    .addOption(
      new Option("--aggregate <how>", "for a group of several --user (default: average)").choices([
        "average",
        "least-misery",
      ]),
    )
    .option("--reasons", "say why each result is listed")
    .option("--shortlist <n>", "how many candidates a ranker scores at first (default: 200)", integer(1))
    .option("--max-combinations <n>", "the most combinations of several targets to score", integer(1));
  addFilterFlags(command)
    .optionsGroup(FILTERS)
    .option("--liked", "list all that a classifier, such as ripper, says the user will like")
    .option("--min-estimate <x>", "leave out whatever scores less", decimal)
    .addOption(new Option("--met <where>", "leave out what the user has met").choices(["anywhere", "context", "never"]))
    .optionsGroup("Options:");
  for (const add of [addRerankFlags, addQueueFlag, addOutputFlags, addTableFlags, addPluginFlags]) add(command);
  command.action(recommend);
};
