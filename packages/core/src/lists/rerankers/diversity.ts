// Maximal marginal relevance (Carbonell and Goldstein 1998). The next item is the one with the highest
//   (1 − amount) · relevance(item) − amount · max over listed of similarity(item, listed)
// where relevance is scaled from 0 to 1 over the candidates.
import * as z from "zod";
import { type Candidate, defineReranker } from "./reranker";

/** Candidates are ordered this many at a time, and unlike this many earlier results, so the cost is linear. */
const WINDOW = 100;

/** Given some items, how alike each of them is to another. */
type Similarity = (others: Int32Array) => (item: number) => Float64Array;

/** The share of their values that two items have in common. */
const jaccard =
  (valuesOf: (item: number) => ArrayLike<number>): Similarity =>
  (others) => {
    const theirs = [...others].map(valuesOf);
    return (item) => {
      const own = valuesOf(item);
      const shares = new Float64Array(others.length);
      for (let k = 0; k < others.length; k++) {
        const values = theirs[k];
        let shared = 0;
        for (let a = 0; a < own.length; a++) for (let b = 0; b < values.length; b++) if (own[a] === values[b]) shared++;
        if (shared > 0) shares[k] = shared / (own.length + values.length - shared);
      }
      return shares;
    };
  };

function* diversify(window: Candidate[], listed: readonly Candidate[], amount: number, similarity: Similarity) {
  const likenessTo = similarity(new Int32Array(window.map(({ item }) => item)));
  const relevances = window.map(({ relevance }) => relevance);
  const [least, most] = [Math.min(...relevances), Math.max(...relevances)];
  const gains = relevances.map((relevance) => ((1 - amount) * (relevance - least)) / (most - least || 1));
  const values = gains.slice();
  let compared = Math.max(0, listed.length - WINDOW);
  for (let left = window.length; left > 0; left--) {
    for (; compared < listed.length; compared++) {
      const alike = likenessTo(listed[compared].item);
      for (let k = 0; k < values.length; k++) values[k] = Math.min(values[k], gains[k] - amount * (alike[k] || 0));
    }
    let best = 0;
    for (let k = 1; k < values.length; k++) if (values[k] > values[best]) best = k;
    values[best] = -Infinity;
    yield window[best];
  }
}

export const diversityShape = {
  amount: z.number().min(0).max(1).describe("From 0, for relevance alone, to 1, for difference alone."),
  by: z.string().optional().describe("An attribute to differ in. Default: the model's own similarity."),
};

export const diversity = defineReranker({
  id: "diversity",
  description: "Prefers items that are unlike those above them",
  options: z.strictObject({ ...diversityShape, amount: diversityShape.amount.default(0.3) }),
  create: ({ amount, by }) => ({
    prepare(catalogue) {
      const similarity: Similarity =
        by === undefined ? (others) => (item) => catalogue.similarity(item, others) : jaccard(catalogue.valuesOf(by));
      if (amount === 0) return {};
      return {
        *rerank(ranked, { listed }) {
          const all = [...ranked];
          for (let from = 0; from < all.length; from += WINDOW)
            yield* diversify(all.slice(from, from + WINDOW), listed, amount, similarity);
        },
      };
    },
  }),
});
