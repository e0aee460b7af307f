import { definePlugin } from "@ctxrec/core";
import { f1, macroF1, macroPrecision, macroRecall, precision, precisionAtRecall, recall } from "./metrics/likes";
import { catalogueCoverage, listPrecision, listRecall, mrr, ndcg } from "./metrics/lists";
import type { Metric } from "./metrics/metric";
import { answered, intervalCoverage, mae, rmse } from "./metrics/ratings";
import { answerSeconds, fitSeconds } from "./metrics/seconds";
import { diversity, longTail, novelty } from "./metrics/variety";
import { byTime, leaveLastOut } from "./splits/chronological";
import { givenFolds, givenTest } from "./splits/given";
import { byItem, byPair, byRow, byUser } from "./splits/k-fold";
import { stratified } from "./splits/stratified";

const METRICS = [
  ...[rmse, mae, intervalCoverage, answered],
  ...[precision, recall, f1, macroPrecision, macroRecall, macroF1, precisionAtRecall],
  ...[ndcg, listPrecision, listRecall, mrr, catalogueCoverage, diversity, novelty, longTail],
  ...[fitSeconds, answerSeconds],
];

const SPLITTERS = [byRow, byPair, byTime, leaveLastOut, stratified, byUser, byItem, givenTest, givenFolds];

export const defaultMetrics = (): Metric[] => METRICS.map((metric) => metric.parse({}));

export const plugin = definePlugin("@ctxrec/evaluate", [...SPLITTERS, ...METRICS]);
