// A chart with one labelled row for each figure, all on one scale.
import type { ConfidenceInterval } from "@ctxrec/evaluate";
import { html, type Markup } from "./html";
import type { Scale } from "./scales";

export interface DotRow {
  readonly label: string;
  readonly value: number;
  readonly interval?: ConfidenceInterval;
  /** A hollow dot to compare with. */
  readonly before?: number;
  readonly text: string;
  readonly note?: string;
  readonly tone: "accent" | "good" | "quiet";
}

export const extentOf = (rows: readonly DotRow[]): number[] =>
  rows.flatMap(({ value, interval, before = value }) => [
    value,
    before,
    interval?.low ?? value,
    interval?.high ?? value,
  ]);

function track({ value, interval, before }: DotRow, { at, ticks }: Scale, zero: boolean): Markup {
  const rule = (x: number, kind: string) => html`<line class="${kind}" x1="${x}%" x2="${x}%" y1="0" y2="100%"/>`;
  const bar = (from: number, to: number, kind: string) =>
    html`<line class="${kind}" x1="${at(from)}%" x2="${at(to)}%" y1="50%" y2="50%"/>`;
  return html`<svg class="cx-track" aria-hidden="true">${[
    ticks.map((tick) => rule(tick.at, "cx-grid")),
    zero && rule(at(0), "cx-zero"),
    interval && bar(interval.low, interval.high, "cx-interval"),
    before !== undefined && [
      bar(before, value, "cx-link"),
      html`<circle class="cx-hollow" cx="${at(before)}%" cy="50%" r="4"/>`,
    ],
    html`<circle class="cx-dot" cx="${at(value)}%" cy="50%" r="5"/>`,
  ]}</svg>`;
}

export function dotRows(rows: readonly DotRow[], scale: Scale, { zero = false } = {}): Markup {
  const axis = scale.ticks.map(({ at, text }) => html`<text x="${at}%" y="14" text-anchor="middle">${text}</text>`);
  return html`<ul class="cx-rows">${rows.map(
    (row) =>
      html`<li class="cx-${row.tone}"><span class="cx-label">${row.label}</span>${track(row, scale, zero)}<span class="cx-value"><b>${row.text}</b> <small>${row.note}</small></span></li>`,
  )}<li class="cx-axis" aria-hidden="true"><svg class="cx-track">${axis}</svg></li></ul>`;
}
