// A ranker whose relevance is the item's number of rows, and which records the changes that it is given.
import * as z from "zod";
import { defineRanker, ITEM } from "../src";

export const changes = [];

function rankingOf(counts) {
  const relevance = (_, items) => Float64Array.from(items, (item) => counts[item] ?? 0);
  return {
    relevance,
    candidates: (_, count, eligible) =>
      Int32Array.from(counts.keys())
        .filter(eligible)
        .sort((a, b) => counts[b] - counts[a] || a - b)
        .slice(0, count),
    explain: (cell) => [{ text: `${counts[cell.codes[ITEM][0]]} rows`, evidence: [{ user: "ben" }] }],
    describe: () => [{ id: "rows", title: "Rows", rows: [{ total: counts.reduce((a, b) => a + b) }] }],
    update(change) {
      changes.push(change);
      return rankingOf(counted(change.removed, -1, counted(change.added, 1, counts)));
    },
    save: () => counts,
  };
}

function counted({ space, codes }, step, before = []) {
  const counts = space.dimensions[ITEM].members.map((_, item) => before[item] ?? 0);
  for (const item of codes[ITEM]) counts[item] += step;
  return counts;
}

export const byRows = defineRanker({
  id: "by-rows",
  description: "Counts rows",
  options: z.strictObject({}),
  create: () => ({ fit: async (data) => rankingOf(counted(data, 1)), restore: rankingOf }),
});
