import type { RerankOptions } from "@ctxrec/core/internal";
import { InputError } from "@ctxrec/data";
import { type Command, InvalidArgumentError } from "commander";
import { conditionsOf } from "./filters";
import { decimal, integer, namedPairs, type Pair, repeated } from "./values";

export interface RerankFlags extends Pick<RerankOptions, "diversity" | "diversityBy" | "explore"> {
  maxPer?: Pair[];
  boost?: string[];
  pin?: string[];
  pinAt?: Pair[];
  exploreSeed?: string;
  rerank?: string[];
}

/** Checks that one side of each pair is a count. */
const counted =
  (side: 0 | 1) =>
  (text: string, earlier?: Pair[]): Pair[] => {
    const all = namedPairs(text, earlier);
    for (const pair of all) integer(1)(pair[side].trim());
    return all;
  };

function share(text: string): number {
  if (decimal(text) >= 0 && decimal(text) <= 1) return decimal(text);
  throw new InvalidArgumentError("Give a number from 0 to 1.");
}

export const addRerankFlags = (command: Command): Command =>
  command
    .optionsGroup("Re-ranking:")
    .option("--diversity <amount>", "from 0 to 1: prefer items unlike those above them", share)
    .option("--diversity-by <attribute>", "what they should differ in (default: the model's similarity)")
    .option("--max-per <attribute=n>", "at most n items for each value, such as brand=2 (repeatable)", counted(1))
    .option("--boost <condition*factor>", "multiply some items' odds, such as 'year>=2020*3' (repeatable)", repeated)
    .option("--pin <id>", "put an item first (repeatable)", repeated)
    .option("--pin-at <rank=id>", "put an item at a rank (repeatable)", counted(0))
    .option("--explore <share>", "from 0 to 1: give this share of ranks to items that few have seen", share)
    .option("--explore-seed <text>", "fixes those draws, with the user")
    .option("--rerank <name|json>", "a plugin's re-ranker (repeatable)", repeated)
    .optionsGroup("Options:");

function boostOf(text: string) {
  const [, condition, factor] = text.match(/^(.+)\*(.+)$/s) ?? [];
  if (!(Number(factor) > 0))
    throw new InputError(`--boost "${text}": write CONDITION*FACTOR, such as 'genres=Comedy*2', with a factor above 0`);
  return { where: conditionsOf([condition], "--boost"), factor: Number(factor) };
}

function specOf(text: string) {
  if (!text.trimStart().startsWith("{")) return text;
  try {
    return JSON.parse(text) as { use: string };
  } catch (error) {
    throw new InputError(`--rerank is not valid JSON: ${(error as Error).message}`);
  }
}

export function rerankOptionsOf(flags: RerankFlags): RerankOptions {
  const { diversity, diversityBy, maxPer, boost, pin = [], pinAt = [], explore, exploreSeed, rerank } = flags;
  const pins = [...pin, ...pinAt.map(([rank, item]) => ({ item, rank: Number(rank) }))];
  return {
    ...{ diversity, diversityBy, explore, exploreSeed },
    maxPer: maxPer && Object.fromEntries(maxPer.map(([attribute, most]) => [attribute, Number(most)])),
    boost: boost?.map(boostOf),
    pin: pins.length > 0 ? pins : undefined,
    rerank: rerank?.map(specOf),
  };
}
