// Why an estimate is what it is: the kinds of reason, and their words. Each is a clause that can follow "because".
import { type RuleCondition, wordCondition } from "./conditions";
import { type Coordinate, listed, wordContexts, wordItems, wordUsers } from "./coordinates";

export type { Coordinate };

export type EstimateCause =
  | { readonly kind: "average" }
  | {
      /** What cells with all these coordinates share. */
      readonly kind: "effect";
      readonly of: readonly Coordinate[];
      /** The attributes or contexts that it varies with. Give the value that counts most, where one does. */
      readonly slopes?: readonly Coordinate[];
      /** What they share besides: a short stretch of time, all the contexts at once, or that some context was given. */
      readonly when?: "burst" | "situation" | "any context";
    }
  /** Latent factors. */
  | { readonly kind: "taste" }
  | {
      /** Ratings near the cell, by what they share with it. */
      readonly kind: "neighbours";
      readonly place: "same pair" | "same user" | "same item" | "off axis" | "nearby";
      readonly count?: number;
      /** The item asked about or, for `same user`, the nearest that the asker rated. Any other would be a leak. */
      readonly items: readonly string[];
      /** The contexts of the question that most of them share. */
      readonly context?: readonly Coordinate[];
    }
  /** The part of the ratings that answered. With no coordinates, all of them. */
  | { readonly kind: "segment"; readonly of: readonly Coordinate[] }
  /** Where liked begins for the asker. */
  | { readonly kind: "threshold"; readonly liked: boolean; readonly threshold: number }
  /** The rule that held, or none, and the share of held-out ratings under it that were liked. */
  | {
      readonly kind: "rule";
      readonly liked: boolean;
      readonly conditions: readonly RuleCondition[];
      readonly precision: number;
    }
  /** The parts too slight to list. */
  | { readonly kind: "rest" }
  | { readonly kind: "clamped" }
  /** The model declined, and the item's share of the users stands in. */
  | { readonly kind: "declined" }
  /** The model has no `explain`. */
  | { readonly kind: "unexplained" };

type Of<K extends EstimateCause["kind"]> = Extract<EstimateCause, { kind: K }> & { readonly effect?: number };

const WHEN = {
  burst: " around that time",
  situation: " in just this situation",
  "any context": " when a context is given",
};

const direction = (effect = 0) => (effect < 0 ? "lower" : "higher");

function wordEffect({ of, slopes = [], when, effect }: Of<"effect">): string {
  const all = [...of, ...slopes];
  const [users, items] = [wordUsers(all), wordItems(all)];
  const context = wordContexts(all) + (when ? WHEN[when] : "");
  const how = `${direction(effect)}${context || (users && items ? "" : " than most")}`;
  if (users) return `${users} rate ${items ? `${items.words} ` : ""}${how}`;
  if (items) return `${items.words} ${items.plural ? "rate" : "rates"} ${how}`;
  return context ? `ratings run ${how}` : "the average rating";
}

function wordNeighbours({ place, count, items, context = [], effect }: Of<"neighbours">): string {
  const named = listed(items.slice(0, 3));
  const how = `${(effect ?? 0) < 0 ? "poorly" : "well"}${wordContexts(context)}`;
  const ratings = count ? ` (${count.toLocaleString("en")} ${count === 1 ? "rating" : "ratings"})` : "";
  if (place === "same pair") return `you rated ${named} ${how} before${ratings}`;
  if (place === "same user") return `you rated items such as ${named} ${how}${ratings}`;
  if (place === "nearby") return `the nearest ratings run ${direction(effect)}${ratings}`;
  return `people like you rated ${place === "same item" ? named : "similar items"} ${how}${ratings}`;
}

function wordSegment({ of }: Of<"segment">): string {
  if (of.length === 0) return "it goes by all the ratings";
  const [users, items] = [wordUsers(of), wordItems(of)];
  return `it goes by the ratings${items ? ` of ${items.words}` : ""}${users ? ` from ${users}` : ""}${wordContexts(of)}`;
}

function wordThreshold({ liked, threshold }: Of<"threshold">): string {
  const shown = threshold.toLocaleString("en", { maximumFractionDigits: 2 });
  return `${liked ? "liked: the estimate reaches" : "not liked: the estimate is under"} your threshold of ${shown}`;
}

function wordRule({ liked, conditions, precision }: Of<"rule">): string {
  const why =
    conditions.length > 0
      ? ` if ${conditions.map((test) => wordCondition(test)).join(" and ")}`
      : ", since no rule holds";
  return `${liked ? "liked" : "not liked"}${why} (${Math.round(100 * precision)}% of such ratings were liked)`;
}

export const ESTIMATE_WORDS: { readonly [K in EstimateCause["kind"]]: (cause: Of<K>) => string } = {
  average: () => "the average rating",
  effect: wordEffect,
  taste: ({ effect = 0 }) => (effect < 0 ? "it is not to your taste" : "it suits your taste"),
  neighbours: wordNeighbours,
  segment: wordSegment,
  threshold: wordThreshold,
  rule: wordRule,
  rest: () => "everything else",
  clamped: () => "kept within the rating scale",
  declined: () => "the model has nothing to go on but how many people chose it",
  unexplained: () => "this estimator gives no reasons",
};
