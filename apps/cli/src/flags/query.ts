import type { ListQuery, Query } from "@ctxrec/core";
import { InputError, ITEM, type Space } from "@ctxrec/data";
import { findByName, parseNumber, unknownName } from "@ctxrec/data/internal";
import type { Command } from "commander";
import { decimal, namedPairs, type Pair, repeated } from "./values";

export interface QueryFlags {
  /** A list where the command takes a group. */
  user?: string | string[];
  item?: string;
  context?: Pair[];
  rated?: string[];
  probability?: number;
}

export const addProbabilityFlag = (command: Command): Command =>
  command.option("--probability <p>", "how often the interval holds the rating (default: 0.9)", decimal);

export function addQueryFlags(command: Command, { group = false } = {}): Command {
  if (group) command.option("--user <id>", "who is asking; repeat it for a group (default: an unknown user)", repeated);
  else command.option("--user <id>", "who is asking (default: an unknown user)");
  return addProbabilityFlag(
    command
      .option("--item <id>", "the item in question")
      .option("--context <name=value>", "a context that is known, or an attribute of the user (repeatable)", namedPairs)
      .option(
        "--rated <item[=rating]>",
        "what they have just chosen, perhaps with a rating or a type of event; for this query alone (repeatable, oldest first)",
        repeated,
      ),
  );
}

/** `Alien`, `Alien=5` or `Alien=purchase`. An id may itself hold `=`. */
function ratingOf(text: string, space?: Space): NonNullable<Query["ratings"]>[number] {
  const at = text.lastIndexOf("=");
  const isItem = (id: string) => space?.dimensions[ITEM].members.includes(id.trim());
  if (at < 1 || isItem(text)) return { item: text };
  const [item, feedback] = [text.slice(0, at), text.slice(at + 1)];
  if (findByName(space?.events ?? [], feedback)) return { item, event: feedback };
  const rating = parseNumber(feedback);
  if (!Number.isNaN(rating)) return { item, rating };
  if (!isItem(item)) return { item: text };
  if (space?.events)
    throw unknownName(
      "type of event",
      feedback,
      space.events.map(({ name }) => name),
    );
  throw new InputError(`--rated ${text}: "${feedback}" is not a number, and the model has no types of event`);
}

/** The model's space tells a type of event from the end of an id. */
export function queryOf({ user = [], item, context = [], rated }: QueryFlags, space?: Space): Query & ListQuery {
  const users = [user].flat();
  return {
    ...(users.length > 1 ? { users } : { user: users[0] }),
    item,
    context: Object.fromEntries(context),
    ratings: rated?.map((text) => ratingOf(text, space)),
  };
}
