import type { Condition, SimilarOptions, Space } from "@ctxrec/core";
import { InputError } from "@ctxrec/data";
import type { Command } from "commander";
import { integer, repeated } from "./values";

export interface FilterFlags {
  n?: number;
  minRatings?: number;
  where?: string[];
  allow?: string[];
  deny?: string[];
  allowFile?: string;
  denyFile?: string;
  encoding?: string;
}

export const FILTERS = "Filters, which apply before the cut:";

export const addOffsetFlag = (command: Command): Command =>
  command.option("--offset <count>", "skip this many results, for a later page", integer(0));

export const addFilterFlags = (command: Command): Command =>
  command
    .option("-n <count>", "the most results in a list (default: 10)", integer(0))
    .optionsGroup(FILTERS)
    .option("--where <condition>", "such as genres=Comedy|Drama, genres!=Horror or year>=1990 (repeatable)", repeated)
    .option("--allow <ids>", "list only these (repeatable)", repeated)
    .option("--deny <ids>", "never list these (repeatable)", repeated)
    .option("--allow-file <file>", "--allow, with one id on each line")
    .option("--deny-file <file>", "--deny, with one id on each line")
    .option("--min-ratings <count>", "leave out whatever has fewer ratings, or events in a log", integer(0))
    .optionsGroup("Options:");

const BOUNDS = { ">": "gt", ">=": "gte", "<": "lt", "<=": "lte" } as const;

function addCondition(condition: Condition, operator: string, value: string): Condition | undefined {
  const values = value.split("|");
  if (operator === "!=") return { ...condition, not: [condition.not ?? [], values].flat() };
  if (operator in BOUNDS) {
    const bound = BOUNDS[operator as keyof typeof BOUNDS];
    return bound in condition ? undefined : { ...condition, [bound]: value };
  }
  if (!condition.in) return { ...condition, in: values };
  return values.length === 1 ? { ...condition, all: [condition.all ?? [], values].flat() } : undefined;
}

export function conditionsOf(texts: readonly string[], flag = "--where"): Record<string, Condition> {
  const conditions = new Map<string, Condition>();
  for (const text of texts) {
    const [, name, operator, value] = text.match(/^\s*(.+?)\s*(!=|>=|<=|==?|>|<)\s*(.+)$/s) ?? [];
    if (!name) throw new InputError(`${flag} "${text}": write NAME=VALUE, or use != > >= < <=, and quote it all`);
    const condition = addCondition(conditions.get(name) ?? {}, operator, value);
    if (!condition) throw new InputError(`${flag} "${text}": ${name} already has a condition of this sort`);
    conditions.set(name, condition);
  }
  return Object.fromEntries(conditions);
}

async function idsOf({ dimensions }: Space, texts?: readonly string[], file?: string, encoding?: string) {
  if (!texts && file === undefined) return undefined;
  // Commas part the ids, unless the whole text is one id.
  const isId = (text: string) => dimensions.some(({ members }) => members.includes(text));
  const typed = texts?.flatMap((text) => (isId(text) ? text : text.split(","))) ?? [];
  const listed = file === undefined ? "" : await (await import("@ctxrec/io/node")).readText(file, encoding);
  return [...typed, ...listed.split(/[\r\n]+/)].filter((id) => id.trim() !== "");
}

export const filtersOf = async (flags: FilterFlags, space: Space): Promise<SimilarOptions> => ({
  n: flags.n,
  minRatings: flags.minRatings,
  where: flags.where && conditionsOf(flags.where),
  allow: await idsOf(space, flags.allow, flags.allowFile, flags.encoding),
  deny: await idsOf(space, flags.deny, flags.denyFile, flags.encoding),
});
