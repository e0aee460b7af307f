import type { Evaluation, MethodResult, SplitResult } from "@ctxrec/evaluate";
import { methodName, percent, rounded } from "@ctxrec/evaluate/internal";
import { type DotRow, dotRows, extentOf } from "../drawing/dot-rows";
import { figure } from "../drawing/html";
import { plot, type Series } from "../drawing/plot";
import { duration, linear, seconds } from "../drawing/scales";
import type { Chart } from "./comparisons";

/** More lines than this cannot be told apart. */
const MOST_LINES = 6;

function seriesOf(
  { splits }: Evaluation,
  { results }: SplitResult,
  pointsOf: (result: MethodResult) => Series["points"] | undefined,
): Series[] {
  return results.flatMap((result) => {
    const points = pointsOf(result);
    const index = splits[0].results.findIndex(({ estimator }) => estimator === result.estimator);
    return points?.length && !result.sameAs ? [{ name: result.estimator, index, points }] : [];
  });
}

const along = (series: readonly Series[], axis: 0 | 1) => series.flatMap(({ points }) => points.map((p) => p[axis]));
const cutNote = ({ length }: readonly Series[]) => (length > MOST_LINES ? ` The best ${MOST_LINES} are shown.` : "");

export const calibrationChart: Chart = (evaluation, split) => {
  const all = seriesOf(evaluation, split, ({ calibration }) => calibration?.map((bin) => [bin.estimate, bin.rating]));
  if (all.length === 0) return "";
  const series = all.slice(0, MOST_LINES);
  const values = [...along(series, 0), ...along(series, 1)];
  const scale = linear(values);
  const diagonal = [Math.min(...values), Math.max(...values)] as const;
  return figure(
    "Calibration",
    `On the dashed line, an estimate means what it says.${cutNote(all)}`,
    plot({ x: scale, y: scale, xLabel: "Estimate", yLabel: "Mean rating", series, diagonal }),
  );
};

export const precisionRecallChart: Chart = (evaluation, split) => {
  const area = ({ points }: Series) => points.reduce((sum, [, precision]) => sum + precision, 0);
  const all = seriesOf(evaluation, split, ({ precisionRecall }) =>
    precisionRecall?.map(({ recall, precision }) => [recall, precision]),
  ).sort((a, b) => area(b) - area(a));
  if (all.length === 0) return "";
  const series = all.slice(0, MOST_LINES);
  return figure(
    "Precision against recall",
    `In finding each user's top ${percent(evaluation.likedShare)} of ratings: how much of what is picked is right, against how much is found.${cutNote(all)}`,
    plot({ x: linear([0, 1], "%"), y: linear(along(series, 1), "%"), xLabel: "Recall", yLabel: "Precision", series }),
  );
};

export const speedChart: Chart = ({ by }, { results }) => {
  const rows = results.flatMap((result): DotRow[] => {
    const { [by.id]: value, fit_seconds: fit, answer_seconds: answer } = result.metrics;
    if (value === null || typeof fit !== "number") return [];
    const time = fit + (answer ?? 0);
    const note = `${by.label} ${rounded(value)}`;
    return [{ label: methodName(result, "lists"), value: time, text: duration(time), note, tone: "quiet" }];
  });
  if (rows.length === 0) return "";
  return figure(
    "Accuracy against time",
    "The time to fit and answer one fold, the most accurate method first.",
    dotRows(rows, seconds(extentOf(rows))),
  );
};
