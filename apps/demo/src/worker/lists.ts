import type { Query, Recommender, WordedReason } from "@ctxrec/core";
import { createEncoder, type Dimension, ITEM, labelOf } from "@ctxrec/data";
import { because, shortened } from "./because";

export type Context = Readonly<Record<string, string | number | undefined>>;

/** Without an item it asks for the best items. With one, for the best values of the contexts that it leaves open. */
export interface Question extends Pick<Query, "ratings"> {
  readonly user?: string;
  readonly item?: string;
  readonly context: Context;
  /** Lets in what the user has met. */
  readonly repeats?: boolean;
}

export interface Entry {
  /** The item's id, or the contexts' values. */
  readonly key: string;
  readonly title: string;
  readonly tags: readonly string[];
  readonly score: number;
  readonly low?: number;
  readonly high?: number;
  readonly liked?: boolean;
  readonly because?: string;
  readonly reasons: readonly WordedReason[];
}

export interface Ranking {
  /** The names of the contexts that are ranked. Absent for a list of items. */
  readonly contexts?: readonly string[];
  readonly entries: readonly Entry[];
  /** Absent where scores only rank. */
  readonly scale?: readonly [min: number, max: number];
}

const LENGTH = 7;
const MOST_COMBINATIONS = 20_000;
const MOST_TARGETS = 4;

export function tagsOf({ attributes }: Dimension, member: number): string[] {
  return attributes.flatMap((attribute) => {
    if (attribute.type === "category") return attribute.values[attribute.codes[member]] ?? [];
    if (attribute.type !== "set") return [];
    const { values, codes, offsets } = attribute;
    return Array.from(codes.subarray(offsets[member], offsets[member + 1]), (code) => values[code]);
  });
}

function reasonsFor(recommender: Recommender, query: Query, about = [""]): Pick<Entry, "because" | "reasons"> {
  const { space } = recommender;
  const { reasons } = recommender.explain(query);
  const title = labelOf(space.dimensions[ITEM], createEncoder(space).member(ITEM, query.item));
  const telling = reasons.filter(({ text }) => about.some((name) => text.includes(name)));
  return { because: because(telling, title), reasons: shortened(reasons) };
}

function bestItems(recommender: Recommender, { repeats, ...query }: Question): Entry[] {
  const { space } = recommender;
  const encoder = createEncoder(space);
  const { results } = recommender.recommend(query, { n: LENGTH, met: repeats ? "never" : "anywhere" });
  return results.map(({ item, label, ...scores }) => ({
    ...scores,
    key: item,
    title: label ?? item,
    tags: tagsOf(space.dimensions[ITEM], encoder.member(ITEM, item)).slice(0, 2),
    ...reasonsFor(recommender, { ...query, item }),
  }));
}

/** As many of the open contexts as can be ranked together. */
function openContexts(dimensions: readonly Dimension[], context: Context): Dimension[] {
  const given = new Map(Object.entries(context));
  let combinations = 1;
  return dimensions
    .filter(({ name }, d) => d > ITEM && given.get(name) === undefined)
    .filter(({ members }, k) => {
      combinations *= members.length;
      return k === 0 || (k < MOST_TARGETS && combinations <= MOST_COMBINATIONS);
    });
}

function bestContexts(recommender: Recommender, { repeats, ...query }: Question, open: Dimension[]): Entry[] {
  if (open.length === 0) return [];
  const names = open.map(({ name }) => name);
  // In capitals, a context named `score` or `label` stays apart from a result's own.
  const target = names.map((name) => name.toUpperCase());
  return recommender.recommend(query, { n: LENGTH, target, met: "never" }).results.map((result) => {
    const values = target.map((name) => result[name]);
    const context = { ...query.context, ...Object.fromEntries(names.map((name, k) => [name, values[k]])) };
    const { score, low, high, liked } = result;
    return {
      ...{ score, low, high, liked },
      key: JSON.stringify(values),
      title: open.map(({ name, type }, k) => (type === "number" ? `${name} ${values[k]}` : values[k])).join(" · "),
      tags: [],
      // A band of numbers or a part of the calendar is no value that a query could give.
      ...(open.every(({ type }) => type === "category")
        ? reasonsFor(recommender, { ...query, context }, names)
        : { reasons: [] }),
    };
  });
}

export function listFor(recommender: Recommender, question: Question): Ranking {
  const { scale } = recommender.ratings;
  if (question.item === undefined) return { scale, entries: bestItems(recommender, question) };
  const open = openContexts(recommender.space.dimensions, question.context);
  return { scale, contexts: open.map(({ name }) => name), entries: bestContexts(recommender, question, open) };
}
