// A list needs P(chooses) × P(likes | chosen). The other signals give the first, and an estimator the second:
//
//   P(likes) = 1 / (1 + exp(−(estimate − centre) / scale))
//
// Its log enters with a fixed weight, since learning one would take a second fit of the estimator.
import type { Model, Reason } from "@ctxrec/core";
import { type Cells, ITEM, selectCells } from "@ctxrec/data";
import { ensure, meanOf, meanSquare } from "@ctxrec/stats/internal";
import * as z from "zod";
import { isOrdered } from "../events/events";
import { defineSignal, type Log, type SignalModel } from "./signal";

type State = { readonly centre: number; readonly scale: number; readonly weight: number };

/** The logistic scale of an estimate's error, in standard deviations of the ratings: about 0.8 of a normal's 1 / 1.7. */
const ERROR_SCALE = 0.47;
/**
 * What is rated next follows what is at hand as much as what is wanted, so an order calls for more weight. On inner splits
 * of MovieLens these two give lists whose hits are rated alike.
 */
const WEIGHTS = { unordered: 0.75, ordered: 2.5 };
const SAMPLE = 2000;

/** Scores that only rank have no point at which a like begins, so they are measured against their own spread. */
function calibrate({ data, verdicts }: Log, { model, rates }: NonNullable<Log["base"]>): Omit<State, "weight"> {
  if (rates) return { centre: verdicts?.like ?? 0, scale: ERROR_SCALE * (verdicts?.sd ?? 0) };
  const size = Math.min(SAMPLE, data.size);
  const rows = Array.from({ length: size }, (_, k) => Math.floor((k * data.size) / size));
  const scores = model.score(selectCells(data, rows)).filter(Number.isFinite);
  const centre = meanOf(scores);
  return { centre, scale: Math.sqrt(meanSquare(scores.map((score) => score - centre))) };
}

function cellsFor(question: Cells, items: Int32Array): Cells {
  const size = items.length;
  return {
    size,
    codes: question.codes.map((codes, d) => (d === ITEM ? items : new Int32Array(size).fill(codes[0]))),
    values: question.values.map((values) => values && new Float64Array(size).fill(values[0])),
  };
}

/** Of the estimate's parts that are about the item, and so set it apart from others, the one that raises it most. */
function whyLiked(model: Model, cell: Cells): Reason {
  const isAboutItem = (reason: Reason) =>
    reason.kind === "neighbours" ||
    (reason.kind === "effect" &&
      [...reason.of, ...(reason.slopes ?? [])].some(({ dimension }) => dimension === "item"));
  const raising = (model.explain?.(cell) ?? []).filter((reason) => isAboutItem(reason) && (reason.effect ?? 0) > 0);
  const [best] = raising.sort((a, b) => (b.effect ?? 0) - (a.effect ?? 0));
  if (!best) return { kind: "likely" };
  const { effect, evidence, ...cause } = best;
  if (cause.kind !== "effect") return cause;
  // The title stands beside the reason, so it need not be said again.
  return {
    ...cause,
    of: cause.of.map((at) => (at.dimension === "item" && !at.attribute ? { dimension: "item" } : at)),
  };
}

function likeModel(state: State, model: Model): SignalModel {
  const { centre, scale, weight } = state;
  return {
    features: [{ name: "chance of a like", prior: weight, fixed: true, deferred: true }],
    ask: ({ cell }) => ({
      fill(items, [column]) {
        const scores = model.score(cellsFor(cell, items));
        for (let row = 0; row < items.length; row++) {
          const odds = Number.isFinite(scores[row]) ? (scores[row] - centre) / scale : 0;
          column[row] = Math.min(odds, 0) - Math.log1p(Math.exp(-Math.abs(odds)));
        }
      },
      reason: (_, item, raises) => (raises ? whyLiked(model, cellsFor(cell, Int32Array.of(item))) : undefined),
    }),
    update: (change) => likeModel(state, change.model as Model),
    save: () => state,
  };
}

export const likeWeight = z
  .number()
  .min(0)
  .max(100)
  .optional()
  .describe(
    "The weight of the chance of a like. More gives better-rated lists, of items less often chosen. Default: 0.75, or 2.5 with timestamps",
  );

export const like = defineSignal({
  id: "like",
  description: "The chance of a like, from the estimator that the ranker stands beside",
  options: z.strictObject({ weight: likeWeight }),
  create: ({ weight }) => ({
    fit(log) {
      if (!log.base) return undefined;
      const state = {
        ...calibrate(log, log.base),
        weight: weight ?? WEIGHTS[isOrdered(log.events) ? "ordered" : "unordered"],
      };
      return state.scale > 0 ? likeModel(state, log.base.model) : undefined;
    },
    restore(saved, { model }) {
      const state = saved as State;
      ensure(
        model !== undefined && state.scale > 0 && Number.isFinite(state.centre + state.weight),
        "the estimator and the ranker",
      );
      return likeModel(state, model);
    },
  }),
});
