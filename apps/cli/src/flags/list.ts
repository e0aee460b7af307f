// The flags that shape a list of items, which `recommend` serves and `evaluate` measures.
import type { RecommendOptions, Space } from "@ctxrec/core";
import { type Command, Option } from "commander";
import { addFilterFlags, FILTERS, type FilterFlags, filtersOf } from "./filters";
import { addRerankFlags, type RerankFlags, rerankOptionsOf } from "./rerank";
import { decimal, integer } from "./values";

export type ListFlags = FilterFlags &
  RerankFlags &
  Pick<RecommendOptions, "minEstimate" | "met" | "rankBy" | "liked" | "shortlist">;

const ORDERS = ["relevance", "estimate", "low", "high"];

export function addListFlags(command: Command): Command {
  command
    .addOption(new Option("--rank-by <what>", "relevance is the default, given a ranker; low is safe").choices(ORDERS))
    .option("--shortlist <n>", "how many candidates a ranker scores at first (default: 200)", integer(1));
  addFilterFlags(command)
    .optionsGroup(FILTERS)
    .option("--liked", "list all that a classifier, such as ripper, says the user will like")
    .option("--min-estimate <x>", "leave out whatever scores less", decimal)
    .addOption(
      new Option("--met <where>", "leave out what the user has met").choices(["anywhere", "context", "never"]),
    );
  return addRerankFlags(command);
}

/** Only the options that were given, as JSON. */
export async function listOptionsOf(flags: ListFlags, space: Space): Promise<Omit<RecommendOptions, "target">> {
  const { minEstimate, met, rankBy, liked, shortlist } = flags;
  const options = {
    ...(await filtersOf(flags, space)),
    ...rerankOptionsOf(flags),
    minEstimate,
    met,
    rankBy,
    liked,
    shortlist,
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
