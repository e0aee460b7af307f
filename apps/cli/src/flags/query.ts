import type { Query } from "@ctxrec/core";
import { parseNumber } from "@ctxrec/data";
import type { Command } from "commander";
import { decimal, namedPairs, type Pair, repeated } from "./values";

export interface QueryFlags {
  user?: string;
  item?: string;
  context?: Pair[];
  rated?: string[];
  probability?: number;
}

export const addProbabilityFlag = (command: Command): Command =>
  command.option("--probability <p>", "how often the interval holds the rating (default: 0.9)", decimal);

export const addQueryFlags = (command: Command): Command =>
  addProbabilityFlag(
    command
      .option("--user <id>", "who is asking (default: a stranger)")
      .option("--item <id>", "the item in question")
      .option("--context <name=value>", "a context that is known (repeatable)", namedPairs)
      .option("--rated <item=rating>", "a new rating that counts for this query alone (repeatable)", repeated),
  );

/** `Alien=5`, or `Alien` for an event in a log. An id may itself hold `=`. */
function ratingOf(text: string): { item: string; rating?: number } {
  const at = text.lastIndexOf("=");
  const rating = parseNumber(text.slice(at + 1));
  return at > 0 && !Number.isNaN(rating) ? { item: text.slice(0, at), rating } : { item: text };
}

export function queryOf({ user, item, context = [], rated }: QueryFlags): Query {
  return { user, item, context: Object.fromEntries(context), ratings: rated?.map(ratingOf) };
}
