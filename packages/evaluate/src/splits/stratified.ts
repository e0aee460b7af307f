import { groupRows, USER } from "@ctxrec/data";
import { countTo } from "@ctxrec/data/internal";
import { createRandom } from "@ctxrec/stats";
import { codingOf } from "@ctxrec/stats/internal";
import * as z from "zod";
import { percent } from "../wording";
import { defineSplitter, NEVER_TESTED } from "./splitter";

export const stratified = defineSplitter({
  id: "stratified",
  description: "Holds out a tenth of each user's ratings at each value (Basu, Hirsh and Cohen)",
  options: z.strictObject({ share: z.number().gt(0).lt(1).default(0.1).describe("The share of the rows to test") }),
  create: ({ share }) => ({
    split(data, seed) {
      const random = createRandom(seed);
      const { codes, count } = codingOf(data, USER);
      const { offsets, rows } = groupRows(codes, count, random.shuffle(countTo(data.size)));
      const folds = new Int32Array(data.size).fill(NEVER_TESTED);
      for (let user = 0; user < count; user++) {
        // Evenly spaced picks from a random start give every value its share, rounded up or down.
        let due = random.uniform();
        for (const row of rows
          .slice(offsets[user], offsets[user + 1])
          .sort((a, b) => data.ratings[a] - data.ratings[b])) {
          due += share;
          if (due < 1) continue;
          due -= 1;
          folds[row] = 0;
        }
      }
      return { method: `${percent(share)} of each user's ratings at each value held out.`, folds };
    },
  }),
});
