// The reverse question: the best values of the open contexts for one item. An estimate's own reasons do not say why one
// moment beats another, so these come from the scores: a value's effect is its mean score less the mean of all.
import type { Recommender, Result, WordedReason } from "@ctxrec/core";
import { wordReason } from "@ctxrec/core/internal";
import { type Dimension, ITEM } from "@ctxrec/data";
import { areEqual, type Context, LENGTH, type Question, type Ranking, ranksOf } from "./question";

const MOST_COMBINATIONS = 5000;
const MOST_TARGETS = 4;

const meanOf = (results: readonly { score: number }[]) =>
  results.reduce((sum, { score }) => sum + score, 0) / results.length;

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

/** In capitals, a context named `score` or `label` stays apart from a result's own. */
const targetOf = ({ name }: Dimension) => name.toUpperCase();

function effectsOn(result: Result<string>, all: readonly Result<string>[], open: Dimension[], implicit: boolean) {
  const overall = meanOf(all);
  return open
    .map((dimension) => {
      const value = result[targetOf(dimension)];
      const own = meanOf(all.filter((other) => other[targetOf(dimension)] === value));
      return { at: { dimension: dimension.name, value }, effect: areEqual(own, overall) ? 0 : own - overall };
    })
    .filter(({ effect }) => effect !== 0)
    .sort((a, b) => b.effect - a.effect)
    .map(
      ({ at, effect }): WordedReason =>
        wordReason(
          implicit
            ? { kind: "lift", at, less: effect < 0, effect }
            : { kind: "effect", of: [{ dimension: "item", value: "it" }, at], effect },
        ),
    );
}

export function bestMoments(recommender: Recommender, { asker, item, context }: Question): Ranking {
  const { space, ratings } = recommender;
  const open = openContexts(space.dimensions, context);
  const ranking = {
    rank: "moments" as const,
    scale: ratings.scale,
    contexts: open.map(({ name }) => name),
    entries: [],
  };
  if (open.length === 0) return ranking;
  const { aggregate, ...who } = asker;
  const options = { n: MOST_COMBINATIONS, target: open.map(targetOf), met: "never" as const, aggregate };
  const { results } = recommender.recommend({ ...who, item, context }, options);
  if (results.length > 1 && results.every(({ score }) => areEqual(score, results[0].score)))
    return { ...ranking, isFlat: true };
  const best = results.slice(0, LENGTH);
  const ranks = ranksOf(best, ratings.scale);
  const entries = best.map((result, k) => {
    const { score, low, high, liked } = result;
    const values = open.map((dimension) => result[targetOf(dimension)]);
    const reasons = effectsOn(result, results, open, space.implicit);
    return {
      ...{ key: JSON.stringify(values), rank: ranks[k], score, low, high, liked, reasons, tags: [] },
      title: open.map(({ name, type }, d) => (type === "number" ? `${name} ${values[d]}` : values[d])).join(" · "),
      because: reasons[0]?.text,
    };
  });
  return { ...ranking, entries };
}
