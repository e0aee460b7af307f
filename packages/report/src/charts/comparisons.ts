// The charts that answer the two questions: which estimator, and does context help?
import { counted } from "@ctxrec/data";
import {
  type Evaluation,
  type Gain,
  type MethodResult,
  percent,
  rounded,
  type SplitResult,
  shareOf,
} from "@ctxrec/evaluate";
import { type DotRow, dotRows, extentOf } from "../drawing/dot-rows";
import { figure, html } from "../drawing/html";
import { linear } from "../drawing/scales";

/** Every chart is HTML without scripts, or the empty string where there is nothing to show. It needs `chartStyles`. */
export type Chart = (evaluation: Evaluation, split: SplitResult) => string;

const direction = ({ by }: Evaluation) => (by.better === "higher" ? "higher is better" : "lower is better");

export function verdictCard({ verdict }: Evaluation): string {
  const tone = verdict.answer === "context helps" ? "cx-good" : "cx-quiet";
  return html`<div class="ctxrec cx-verdict ${tone}"><h2>${verdict.headline}</h2>${verdict.reasons.map((reason) => html`<p>${reason}</p>`)}</div>`
    .text;
}

function gapOf({ behind, sameAs }: MethodResult): string {
  if (sameAs) return `as ${sameAs}`;
  if (!behind) return "best";
  return behind.significant ? `${rounded(behind.value)} behind` : "not clearly behind";
}

export const leaderboardChart: Chart = (evaluation, { results }) => {
  const { id, label } = evaluation.by;
  const rows = results.flatMap((result): DotRow[] => {
    const { estimator, metrics, interval, behind } = result;
    const value = metrics[id];
    const tone = behind?.significant ? "quiet" : "accent";
    return value === null
      ? []
      : [{ label: estimator, value, interval, text: rounded(value), note: gapOf(result), tone }];
  });
  const others = results
    .filter(({ metrics, error }) => metrics[id] === null && !error)
    .map(({ estimator }) => estimator);
  return figure(
    "Leaderboard",
    `${label}, ${direction(evaluation)}, with 95% intervals. Gaps are tested on the same users, so one can be clear although the bars overlap.`,
    [
      rows.length > 0 && dotRows(rows, linear(extentOf(rows))),
      others.length > 0 && html`<p class="cx-note">${label} does not apply to ${others.join(", ")}.</p>`,
      results.map(
        ({ estimator, error }) => error && html`<p class="cx-fault"><b>${estimator}</b> failed: ${error}</p>`,
      ),
    ],
  );
};

function gainRow(label: string, gain: Gain): DotRow {
  const value = shareOf(gain.value, gain);
  const interval = gain.interval && { low: shareOf(gain.interval.low, gain), high: shareOf(gain.interval.high, gain) };
  const doubt = interval && interval.high < 0 ? "hurts" : "no evidence";
  const text = `${value > 0 ? "+" : ""}${percent(value, 1)}`.replace("-", "−");
  return {
    label,
    value,
    interval,
    text,
    note: gain.significant ? "helps" : doubt,
    tone: gain.significant ? "good" : "quiet",
  };
}

export const contextChart: Chart = ({ by }, { results, contexts }) => {
  const methods = results.flatMap(({ estimator, gain, sameAs }) => (gain && !sameAs ? [gainRow(estimator, gain)] : []));
  if (methods.length === 0) return "";
  const alone = (contexts?.gains ?? []).map((gain) => gainRow(gain.name, gain));
  const scale = linear([0, ...extentOf([...methods, ...alone])], "%");
  const blind = results.filter(({ gain, metrics, error }) => !gain && !error && metrics[by.id] !== null);
  return figure(
    "Which contexts matter",
    `The gain in ${by.label} over the same estimator without context. The 95% intervals hold all at once.`,
    [
      alone.length > 1 && [
        html`<h4>Each context alone, with ${contexts?.estimator}</h4>`,
        dotRows(alone, scale, { zero: true }),
      ],
      html`<h4>${alone.length === 1 ? alone[0].label : "All contexts"}, by estimator</h4>`,
      dotRows(methods, scale, { zero: true }),
      blind.length > 0 &&
        html`<p class="cx-note">Context changes no answer of ${blind.map(({ estimator }) => estimator).join(", ")}.</p>`,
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
  const hollow = rows[0].before === undefined ? "" : " A hollow dot is the same estimator without context.";
  return figure(
    `${evaluation.by.label} by segment`,
    `Where ${segments.estimator} does well and badly; ${direction(evaluation)}.${hollow}`,
    html`<div class="cx-panels">${panels}</div>`,
  );
};
