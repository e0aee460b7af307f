// An evaluation in words and small tables.
import { counted } from "@ctxrec/data/internal";
import type { Evaluation, Gain, MethodResult, SplitResult } from "@ctxrec/evaluate";
import { methodName, percent, shareOf } from "@ctxrec/evaluate/internal";
import type { Value } from "../output/table";
import { formatTable } from "../output/table";

/** A terminal has room for a few metrics. The CSV, the JSON and the report have all. */
const FOR_RATINGS = ["rmse", "mae", "precision_at_recall", "ndcg", "fit_seconds"];
const FOR_LOGS = ["ndcg", "list_recall", "diversity", "catalogue_coverage", "fit_seconds"];

const signed = (amount: number, gain: Gain) => `${amount > 0 ? "+" : ""}${percent(shareOf(amount, gain), 1)}`;

function leaderboard({ by, metrics, data }: Evaluation, { results }: SplitResult, asked: boolean): string {
  const ids = asked ? metrics.map(({ id }) => id) : data.implicit ? FOR_LOGS : FOR_RATINGS;
  const metricColumn = (id: string): [string, (result: MethodResult) => Value] => [id, ({ metrics }) => metrics[id]];
  const columns: ReturnType<typeof metricColumn>[] = [
    ["estimator", (result) => methodName(result, "lists")],
    metricColumn(by.id),
    [
      "behind",
      ({ behind, sameAs }) => (sameAs ? `same as ${sameAs}` : behind && (behind.significant ? "clearly" : "unclear")),
    ],
    ["context", ({ gain }) => gain && `${signed(gain.value, gain)}${gain.significant ? " helps" : ""}`],
    ...ids.filter((id) => id !== by.id).map(metricColumn),
  ];
  const shown = columns.filter(([, read]) => results.some((result) => (read(result) ?? null) !== null));
  return formatTable(
    shown.map(([name]) => name),
    results.map((result) => shown.map(([, read]) => read(result))),
  );
}

function contextTable({ contexts }: SplitResult): string[] {
  if (!contexts || contexts.gains.length < 2) return [];
  const rows = contexts.gains.map((gain) => [
    gain.name,
    signed(gain.value, gain),
    gain.interval && `${signed(gain.interval.low, gain)} to ${signed(gain.interval.high, gain)}`,
    gain.significant ? "helps" : "no evidence",
  ]);
  return [formatTable([`alone, in ${contexts.estimator}`, "gain", "95% interval", ""], rows)];
}

function zTable({ zTests }: SplitResult): string[] {
  if (zTests.length === 0) return [];
  const rows = zTests.map(({ metric, first, second, z, p }) => [metric, first, second, z, p]);
  return [formatTable(["z-test of", "higher", "lower", "z", "corrected p"], rows)];
}

function describe({ name, question, method, testRows, lists }: SplitResult): string {
  const how = `${method} ${counted(testRows, "test row")}.`;
  return [`The ${name} split. ${question}`, how, ...(lists ? [lists] : [])].join("\n");
}

const verdictOf = ({ verdict }: Evaluation) =>
  [`Verdict: ${verdict.headline.toLowerCase()}.`, ...verdict.reasons].join("\n");

/** `asked` says that the user chose the metrics, so all are shown. */
export const summaryOf = (evaluation: Evaluation, asked: boolean): string =>
  [
    ...evaluation.splits.flatMap((split) => [
      describe(split),
      leaderboard(evaluation, split, asked),
      split.advice,
      ...zTable(split),
      ...contextTable(split),
    ]),
    verdictOf(evaluation),
  ].join("\n\n");

/** The same without what CSV holds, to go beside it. */
export const notesOn = (evaluation: Evaluation): string =>
  [
    ...evaluation.splits.flatMap((split) => [describe(split), split.advice, ...zTable(split)]),
    verdictOf(evaluation),
  ].join("\n");
