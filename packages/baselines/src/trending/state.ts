import { defineState } from "@ctxrec/core";
import { ITEM, type Space } from "@ctxrec/data";
import { arrayOf, checkBy } from "@ctxrec/stats";
import { codesWithin } from "@ctxrec/stats/internal";
import * as z from "zod";
import type { SavedCounts } from "./counts";
import type { Trend } from "./model";
import { MOST_AHEAD, MOST_DOUBLINGS } from "./update";
import { contextLevels } from "./votes";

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
        now: z.number(),
        ahead: z.array(z.tuple([z.int(), z.number()])).max(MOST_AHEAD),
      })
      .refine(({ now, anchor, halfLife }) => now >= anchor && (now - anchor) / halfLife < MOST_DOUBLINGS);
  }),
});
