import type { Recommender, Result, WordedReason } from "@ctxrec/core";
import { wordReason } from "@ctxrec/core/internal";
import { createEncoder, ITEM, USER } from "@ctxrec/data";
import { formatRating } from "../../words/format";
import { nameOf, tagsOf } from "../../words/members";
import { type Entry, LENGTH, type Question, type Ranking, ranksOf } from "./question";

/** For the line under the item's title: the item is "it", and counts are left to the details. */
function aboutIt(reason: WordedReason): WordedReason {
  if (reason.kind === "neighbours")
    return wordReason({ ...reason, count: undefined, items: reason.place === "same user" ? reason.items : ["it"] });
  if (reason.kind !== "effect") return reason;
  const of = reason.of.map((at) => (at.dimension === "item" && !at.attribute ? { ...at, value: "it" } : at));
  return wordReason({ ...reason, of });
}

/** 2 for what sets an item apart here and now, 1 for what always does, and 0 for what every entry could say. */
function interestOf(reason: WordedReason): number {
  if (reason.kind !== "effect") return reason.kind === "likely" ? 0 : 2;
  const all = [...reason.of, ...(reason.slopes ?? [])];
  const ofItem = all.filter(({ dimension }) => dimension === "item");
  return ofItem.length === 0 ? 0 : ofItem.length === all.length ? 1 : 2;
}

/** The reasons come weightiest first, and the line takes the first of the most telling. */
function lineOf(reasons: readonly WordedReason[]): string | undefined {
  const [reason] = reasons.toSorted((a, b) => interestOf(b) - interestOf(a));
  return !reason || reason.kind === "unexplained" ? undefined : aboutIt(reason).text;
}

function entriesOf({ space }: Recommender, results: readonly Result[], scale: Ranking["scale"]): Entry[] {
  const encoder = createEncoder(space);
  const ranks = ranksOf(results, scale);
  return results.map(({ item, label, score, low, high, liked, reasons = [] }, k) => ({
    ...{ key: item, rank: ranks[k], title: label ?? nameOf(space.dimensions[ITEM], item), score, low, high, liked },
    tags: tagsOf(space.dimensions[ITEM], encoder.member(ITEM, item)).slice(0, 2),
    because: lineOf(reasons),
    reasons: reasons.map(({ user, text }) => ({
      text: user === undefined ? text : `to ${nameOf(space.dimensions[USER], user)}: ${text}`,
    })),
  }));
}

/** For a group, the line shows how each member would rate the item. */
function membersLine(recommender: Recommender, { asker, context }: Question, { key, reasons }: Entry): string {
  const { scale } = recommender.ratings;
  const { users = [] } = asker;
  if (!scale) return reasons[0]?.text;
  const answers = recommender.predict(users.map((user) => ({ user, item: key, context })));
  const people = recommender.space.dimensions[USER];
  return users.map((user, k) => `${nameOf(people, user)} ${formatRating(answers[k].estimate, scale)}`).join(" · ");
}

export function bestItems(recommender: Recommender, question: Question): Ranking {
  const { asker, context, repeats, diversity } = question;
  const { aggregate, ...who } = asker;
  const { scale } = recommender.ratings;
  const { results } = recommender.recommend(
    { ...who, context },
    { n: LENGTH, met: repeats ? "never" : "anywhere", reasons: true, aggregate, diversity: diversity || undefined },
  );
  const entries = entriesOf(recommender, results, scale).map((entry) =>
    asker.users ? { ...entry, because: membersLine(recommender, question, entry) } : entry,
  );
  return { rank: "items", scale, entries, byRanker: recommender.ranker !== undefined };
}

export function similarItems(recommender: Recommender, { item = "", diversity }: Question): Ranking {
  const { results } = recommender.similar({ item }, { n: LENGTH, diversity: diversity || undefined });
  return { rank: "similar", entries: entriesOf(recommender, results, undefined) };
}
