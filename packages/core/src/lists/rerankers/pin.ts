import * as z from "zod";
import { id } from "../../recommender/schemas";
import { inserting } from "./insert";
import { type Candidate, defineReranker } from "./reranker";

const MOST_PINS = 100;

export const pinsSchema = z
  .array(
    z.union(
      [id, z.strictObject({ item: id, rank: z.int().min(1).max(MOST_PINS) })],
      "expected an id, or { item, rank }",
    ),
  )
  .max(MOST_PINS)
  .readonly()
  .describe("Items to put first, in this order, or each at its rank. One that a filter bars stays out.");

export const pin = defineReranker({
  id: "pin",
  description: "Puts some items at fixed ranks",
  options: z.strictObject({ items: pinsSchema }),
  create: ({ items }) => ({
    prepare(catalogue) {
      const ranks = new Map<number, number>();
      const pins = items.map((given) => (typeof given === "object" ? given : { item: given, rank: 1 }));
      for (const { item, rank } of pins.sort((a, b) => a.rank - b.rank)) {
        const code = catalogue.codeOf(item);
        if (code !== undefined && !ranks.has(code)) ranks.set(code, rank);
      }
      const codes = [...ranks.keys()];

      function* unpinned(ranked: Iterable<Candidate>) {
        for (const candidate of ranked) if (!ranks.has(candidate.item)) yield candidate;
      }
      return {
        nominate: () => codes,
        rerank(ranked, { shortlist, listed }) {
          const waiting = codes.flatMap((code) => shortlist.find(({ item }) => item === code) ?? []);
          const isDue = () => waiting.length > 0 && (ranks.get(waiting[0].item) as number) <= listed.length + 1;
          return inserting(unpinned(ranked), () => (isDue() ? waiting.shift() : undefined));
        },
      };
    },
  }),
});
