// Epsilon-greedy: each rank goes, with some probability, to an item drawn with the weight 1 / (1 + its ratings)².
import { type Cells, ITEM, USER } from "@ctxrec/data";
import { createRandom, deriveSeed } from "@ctxrec/stats";
import * as z from "zod";
import { inserting } from "./insert";
import { defineReranker } from "./reranker";

/** How many items are drawn from the whole catalogue to join a shortlist. */
const NOMINEES = 30;

function runningSums(count: number, weightOf: (position: number) => number): Float64Array {
  const sums = new Float64Array(count);
  for (let k = 0, sum = 0; k < count; k++) {
    sum += weightOf(k);
    sums[k] = sum;
  }
  return sums;
}

/** The position on which a uniform draw falls. */
function draw(sums: Float64Array, uniform: number): number {
  const point = uniform * sums[sums.length - 1];
  let [low, high] = [0, sums.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sums[middle] > point) high = middle;
    else low = middle + 1;
  }
  return low;
}

export const exploreShape = {
  share: z.number().min(0).max(1).describe("The share of ranks that go to items with few ratings, drawn at random."),
  seed: z
    .union([z.int(), z.string().max(200)], "expected a whole number or a string")
    .optional()
    .describe("With the user, it fixes the draws. Give the date or a session's id, for new ones each time."),
};

export const explore = defineReranker({
  id: "explore",
  description: "Gives some ranks to items that few have seen",
  options: z.strictObject({ ...exploreShape, share: exploreShape.share.default(0.1) }),
  create: ({ share, seed = 0 }) => ({
    prepare({ space, ratingsOf, memo }) {
      if (share === 0) return {};
      const weightOf = (item: number) => (1 + ratingsOf(item)) ** -2;
      const weights = memo("explore", () => runningSums(space.dimensions[ITEM].members.length, weightOf));
      const randomFor = ({ codes }: Cells, step: number) => createRandom(deriveSeed(step, seed, codes[USER][0]));
      return {
        nominate(question) {
          const { uniform } = randomFor(question, -1);
          return Array.from({ length: NOMINEES }, () => draw(weights, uniform()));
        },
        rerank(ranked, { question, shortlist, listed }) {
          const { uniform } = randomFor(question, listed.length);
          const left = shortlist.slice();
          let decided = -1;
          return inserting(ranked, () => {
            if (decided === listed.length) return undefined;
            decided = listed.length;
            if (left.length === 0 || uniform() >= share) return undefined;
            // A wide shortlist is drawn from at its end only, which is where the little known are.
            const from = Math.max(0, left.length - 10 * NOMINEES);
            const sums = runningSums(left.length - from, (k) => weightOf(left[from + k].item));
            return left.splice(from + draw(sums, uniform()), 1)[0];
          });
        },
      };
    },
  }),
});
