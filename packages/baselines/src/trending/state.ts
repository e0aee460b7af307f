import { defineState } from "@ctxrec/core";
import { ITEM, type Space } from "@ctxrec/data";
import { arrayOf, checkBy } from "@ctxrec/stats";
import { codesWithin, isTimeline, type Timeline } from "@ctxrec/stats/internal";
import * as z from "zod";
import type { Counts, SavedCounts } from "./counts";
import { contextLevels } from "./votes";

export interface Trend {
  /** A vote cast at `anchor` counts 1. */
  readonly counts: Counts;
  /** For each context level, the variance between its values' shares, and the votes that shrink them. */
  readonly effects: readonly { readonly variance: number; readonly prior: number }[];
  /** The least rating that is a vote. */
  readonly liked: number;
  /** In milliseconds, as is `anchor`. */
  readonly halfLife: number;
  readonly anchor: number;
  readonly timeline: Timeline;
}

/** Without times, all votes are cast at 0. */
export const nowOf = ({ timeline }: Pick<Trend, "timeline">): number => timeline.end || 0;

/** Votes grow with their time instead of fading, and are scaled back after this many doublings. */
export const MOST_DOUBLINGS = 100;

const size = z.number().min(0);

export const trendState = defineState<Omit<Trend, "counts"> & { counts: SavedCounts }, Space>({
  check: checkBy((space) => {
    const itemCount = space.dimensions[ITEM].members.length;
    const counts = z
      .object({ tables: arrayOf(Int32Array), items: arrayOf(Int32Array), votes: arrayOf(Float64Array) })
      .refine(({ tables, items, votes }) => tables.length === votes.length && items.length === votes.length)
      .refine(
        ({ items, votes }) => codesWithin(items, 0, itemCount) && votes.every((count) => count > 0 && count < Infinity),
      );
    return z
      .object({
        counts,
        effects: z
          .array(z.object({ variance: size, prior: size }).refine(({ variance, prior }) => variance === 0 || prior > 0))
          .length(contextLevels(space).length),
        liked: z.number(),
        halfLife: z.union([z.number().positive(), z.literal(Infinity)]),
        anchor: z.number(),
        timeline: z.custom<Timeline>((timeline) => isTimeline(Object(timeline))),
      })
      .refine(
        (trend) => nowOf(trend) >= trend.anchor && (nowOf(trend) - trend.anchor) / trend.halfLife < MOST_DOUBLINGS,
      );
  }),
});
