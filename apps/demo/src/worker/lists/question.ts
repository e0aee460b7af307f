import type { ListQuery, RecommendOptions, WordedReason } from "@ctxrec/core";

export type Context = Readonly<Record<string, string | number | undefined>>;

/** Who asks: a user, a group, or a visitor who is known only by their own ratings or events. */
export interface Asker extends Pick<ListQuery, "ratings">, Pick<RecommendOptions, "aggregate"> {
  readonly user?: string;
  readonly users?: readonly string[];
}

export interface Question {
  /** The best items; for `item`, the best values of the contexts that are left open; or the items most like `item`. */
  readonly rank: "items" | "moments" | "similar";
  readonly asker: Asker;
  readonly context: Context;
  readonly item?: string;
  /** Lets in what the asker has met. */
  readonly repeats?: boolean;
  readonly diversity?: number;
}

export interface Entry {
  /** The item's id, or the contexts' values. */
  readonly key: string;
  /** Ties share one. */
  readonly rank: number;
  readonly title: string;
  readonly tags: readonly string[];
  readonly score: number;
  readonly low?: number;
  readonly high?: number;
  readonly liked?: boolean;
  /** The line under the title. */
  readonly because?: string;
  readonly reasons: readonly WordedReason[];
}

export interface Ranking {
  readonly rank: Question["rank"];
  readonly entries: readonly Entry[];
  /** Absent where scores only rank. */
  readonly scale?: readonly [min: number, max: number];
  /** True where a ranker, and not the estimate, gave the order. */
  readonly byRanker?: boolean;
  /** The names of the contexts that are ranked. */
  readonly contexts?: readonly string[];
  /** True where there are several candidates and the method cannot tell them apart, so there are no entries. */
  readonly isFlat?: boolean;
}

export const LENGTH = 7;

export const areEqual = (a = 0, b = 0): boolean => Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b));

/** Scores at an end of the scale were ranked before they were clamped, so those are no ties. */
export function ranksOf(results: readonly { score: number; relevance?: number }[], scale: Ranking["scale"]): number[] {
  const ranks: number[] = [];
  for (const [k, { score, relevance }] of results.entries()) {
    const before = results[k - 1];
    const ties = before && areEqual(before.score, score) && areEqual(before.relevance, relevance);
    ranks.push(ties && !scale?.includes(score) ? ranks[k - 1] : k + 1);
  }
  return ranks;
}
