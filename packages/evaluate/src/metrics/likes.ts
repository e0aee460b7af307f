import { USER } from "@ctxrec/data";
import { rowsWhere } from "@ctxrec/data/internal";
import { bestCuts, meanOf } from "@ctxrec/stats/internal";
import * as z from "zod";
import { percent } from "../wording";
import { type Cases, defineMetric, plainMetric } from "./metric";

/** Among the rows where `given` holds, whether `also` does. */
function among(given: Uint8Array, also: Uint8Array): Required<Pick<Cases, "rows" | "values">> {
  const rows = rowsWhere(given.length, (row) => given[row] === 1);
  return { rows, values: rows.map((row) => also[row]) };
}

export const precision = plainMetric("precision", "Of the rows called liked, the share that was liked", {
  label: "Precision",
  better: "higher",
  readsLikes: true,
  measure: ({ likes }) => likes?.predicted && among(likes.predicted, likes.truth),
});

export const recall = plainMetric("recall", "Of the liked rows, the share that was called so", {
  label: "Recall",
  better: "higher",
  readsLikes: true,
  measure: ({ likes }) => likes?.predicted && among(likes.truth, likes.predicted),
});

export const f1 = plainMetric("f1", "The harmonic mean of precision and recall", {
  label: "F1",
  better: "higher",
  readsLikes: true,
  measure({ likes }) {
    if (!likes?.predicted) return undefined;
    // F1 is 2J / (1 + J), where J is the share of hits among the rows that are liked or called so.
    const { predicted, truth } = likes;
    const either = predicted.map((flag, row) => flag | truth[row]);
    const both = predicted.map((flag, row) => flag & truth[row]);
    return { ...among(either, both), finish: (share) => (2 * share) / (1 + share) };
  },
});

/** A mean over users, leaving out those for whom `score` divides by zero. */
function macroMetric(id: string, label: string, score: (hits: number, predicted: number, liked: number) => number) {
  return plainMetric(`macro_${id}`, `Each user's ${label}, averaged over the users for whom it is defined`, {
    label: `Macro ${label}`,
    better: "higher",
    readsLikes: true,
    measure({ likes, test }) {
      if (!likes?.predicted) return undefined;
      const users = test.codes[USER];
      const count = test.space.dimensions[USER].members.length;
      const [hits, predicted, liked, rows] = Array.from({ length: 4 }, () => new Int32Array(count));
      for (let row = 0; row < test.size; row++) {
        const user = users[row];
        hits[user] += likes.predicted[row] & likes.truth[row];
        predicted[user] += likes.predicted[row];
        liked[user] += likes.truth[row];
        rows[user] = row;
      }
      const scores = Float64Array.from(hits, (hit, user) => score(hit, predicted[user], liked[user]));
      const defined = (_: number, user: number) => !Number.isNaN(scores[user]);
      return { values: scores.filter(defined), rows: rows.filter(defined) };
    },
  });
}

export const macroPrecision = macroMetric("precision", "precision", (hits, predicted) => hits / predicted);
export const macroRecall = macroMetric("recall", "recall", (hits, _, liked) => hits / liked);
export const macroF1 = macroMetric("f1", "F1", (hits, predicted, liked) => (2 * hits) / (predicted + liked));

export const precisionAtRecall = defineMetric({
  id: "precision_at_recall",
  description: "The best precision of any cut in confidence that reaches a floor on recall",
  options: z.strictObject({ floor: z.number().gt(0).max(1).default(0.33).describe("The least recall") }),
  create: ({ floor }) => ({
    label: `Precision at ${percent(floor)} recall`,
    description: "The best precision of any cut in confidence that finds this share of the likes",
    better: "higher",
    readsLikes: true,
    measure({ likes }) {
      if (!likes || meanOf(likes.truth) === 0) return undefined;
      const [cut] = bestCuts(likes, [floor]);
      const called = likes.truth.map((_, row) => +(likes.confidence[row] >= cut.confidence));
      return among(called, likes.truth);
    },
  }),
});
