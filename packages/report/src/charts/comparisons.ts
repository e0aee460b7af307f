// The charts that answer the two questions: which estimator, and does context help?
import { counted } from "@ctxrec/data/internal";
import type { Evaluation, Gain, Leaderboard, MetricHeading, SplitResult } from "@ctxrec/evaluate";
import { listed, methodName, percent, rounded, shareOf } from "@ctxrec/evaluate/internal";
import { type DotRow, dotRows, extentOf } from "../drawing/dot-rows";
import { figure, html } from "../drawing/html";
import { linear } from "../drawing/scales";

/** Every chart is HTML without scripts, or the empty string where there is nothing to show. It needs `chartStyles`. */
export type Chart = (evaluation: Evaluation, split: SplitResult) => string;

const direction = ({ better }: MetricHeading) => `${better} is better`;

const meaningOf = (metric: MetricHeading) =>
  `${metric.label}: ${[metric.description, direction(metric)].filter(Boolean).join("; ")}.`;

const conclusionOn = ({ name, question, leaderboards, listOptions }: SplitResult) =>
  html`<li><h4>The ${name} split</h4>${leaderboards.map((board) => html`<p><b>${board.advice}</b></p>`)}${listOptions && html`<p>${listOptions}</p>`}<p class="cx-aside">${question}</p></li>`;

/** What the evaluation concludes: whether context helps, and on each split which method to use and what that means. */
export function verdictCard({ verdict, splits }: Evaluation): string {
  const tone = verdict.answer === "context helps" ? "cx-good" : "cx-quiet";
  const reasons = verdict.reasons.map((reason) => html`<p>${reason}</p>`);
  const meanings = splits[0]?.leaderboards.map(({ metric }) => meaningOf(metric)).join(" ");
  return html`<div class="ctxrec cx-verdict ${tone}"><h2>${verdict.headline}</h2>${reasons}<ul>${splits.map(conclusionOn)}</ul><p class="cx-aside">${meanings}</p></div>`
    .text;
}

function gapOf({ behind, sameAs }: Leaderboard["placings"][number]): string {
  if (sameAs) return `same as ${sameAs}`;
  if (!behind) return "best";
  return behind.significant ? `${rounded(behind.value)} behind` : "not clearly behind";
}

function drawLeaderboard({ metric, purpose, placings }: Leaderboard, { results, lists }: SplitResult, first: boolean) {
  const rows = placings.map(
    (placing): DotRow => ({
      label: methodName(placing, purpose),
      value: placing.value,
      interval: placing.interval,
      text: rounded(placing.value),
      note: gapOf(placing),
      tone: placing.behind?.significant ? "quiet" : "accent",
    }),
  );
  const others = results.flatMap(({ estimator, metrics, error }) =>
    metrics[metric.id] === null && !error ? estimator : [],
  );
  const gaps =
    " The bars are 95% intervals. Gaps are tested on the same users, so one can be clear although they overlap.";
  return figure(purpose ? `Best for ${purpose}` : "Leaderboard", `${meaningOf(metric)}${first ? gaps : ""}`, [
    rows.length > 0 && dotRows(rows, linear(extentOf(rows))),
    purpose === "lists" && html`<p class="cx-note">${lists}</p>`,
    others.length > 0 && html`<p class="cx-note">${metric.label} does not apply to ${listed(others)}.</p>`,
    first &&
      results.map(
        ({ estimator, error }) => error && html`<p class="cx-fault"><b>${estimator}</b> failed: ${error}</p>`,
      ),
  ]);
}

export const leaderboardChart: Chart = (_, split) =>
  split.leaderboards.map((board, k) => drawLeaderboard(board, split, k === 0)).join("");

function gainRow(label: string, gain: Gain): DotRow {
  const value = shareOf(gain.value, gain);
  const interval = gain.interval && { low: shareOf(gain.interval.low, gain), high: shareOf(gain.interval.high, gain) };
  const otherwise = interval && interval.high < 0 ? "hurts" : "no evidence";
  const text = `${value > 0 ? "+" : ""}${percent(value, 1)}`.replace("-", "−");
  return {
    label,
    value,
    interval,
    text,
    note: gain.significant ? "helps" : otherwise,
    tone: gain.significant ? "good" : "quiet",
  };
}

export const contextChart: Chart = ({ by }, { results, contexts, testedContexts }) => {
  const methods = results.flatMap(({ estimator, gain, sameAs }) => (gain && !sameAs ? [gainRow(estimator, gain)] : []));
  if (methods.length === 0) return "";
  const alone = (contexts?.gains ?? []).map((gain) => gainRow(gain.name, gain));
  const scale = linear([0, ...extentOf([...methods, ...alone])], "%");
  const blind = results.filter(({ gain, metrics, error }) => !gain && !error && metrics[by.id] !== null);
  return figure(
    "Which contexts matter",
    `The gain in ${by.label} over the same method without context. The 95% intervals hold all at once.`,
    [
      alone.length > 1 && [
        html`<h4>Each context alone, with ${contexts?.estimator}</h4>`,
        dotRows(alone, scale, { zero: true }),
      ],
      html`<h4>${listed(testedContexts)}${alone.length > 1 && " together"}, by method</h4>`,
      dotRows(methods, scale, { zero: true }),
      blind.length > 0 &&
        html`<p class="cx-note">These contexts change no answer of ${listed(blind.map(({ estimator }) => estimator))}.</p>`,
    ],
  );
};

export const segmentChart: Chart = (evaluation, { segments }) => {
  if (!segments?.results.length) return "";
  const rows = segments.results.map(({ level, value, metric, without, cases }) => ({
    ...{ level, label: value, value: metric, before: without },
    ...{ text: rounded(metric), note: counted(cases, "case"), tone: "accent" as const },
  }));
  const scale = linear(extentOf(rows));
  const panels = [...new Set(rows.map(({ level }) => level))].map((name) => {
    const own = rows.filter(({ level }) => level === name);
    return html`<div><h4>${name}</h4>${dotRows(own, scale)}</div>`;
  });
  const hollow = rows[0].before === undefined ? "" : " A hollow dot is the same method without context.";
  return figure(
    `${evaluation.by.label} by segment`,
    `Where ${segments.estimator} does well and badly; ${direction(evaluation.by)}.${hollow}`,
    html`<div class="cx-panels">${panels}</div>`,
  );
};
