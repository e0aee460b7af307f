// Lines and points on two axes.
import { html, type Markup } from "./html";
import type { Scale } from "./scales";

export interface Series {
  readonly name: string;
  /** The estimator's place among all of them, so that it has one colour in every chart. */
  readonly index: number;
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface Plot {
  readonly x: Scale;
  readonly y: Scale;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly Series[];
  /** Draws the line y = x between these values. */
  readonly diagonal?: readonly [number, number];
}

const COLOURS = 10;

const flip = (position: number) => Math.round(100 * (100 - position)) / 100;
const colourOf = ({ index }: Series) => `cx-series-${index % COLOURS}`;

export function plot({ x, y, xLabel, yLabel, series, diagonal }: Plot): Markup {
  const path = (points: Series["points"]) => points.map(([a, b]) => `${x.at(a)},${flip(y.at(b))}`).join(" ");
  const grid = [
    x.ticks.map(
      ({ at, text }) =>
        html`<line class="cx-grid" x1="${at}%" x2="${at}%" y1="0" y2="100%"/><text x="${at}%" y="100%" dy="16" text-anchor="middle">${text}</text>`,
    ),
    y.ticks.map(
      ({ at, text }) =>
        html`<line class="cx-grid" x1="0" x2="100%" y1="${flip(at)}%" y2="${flip(at)}%"/><text x="-8" y="${flip(at)}%" dy="4" text-anchor="end">${text}</text>`,
    ),
  ];
  // The best comes first, and is drawn last so that nothing covers it.
  const drawn = series.toReversed();
  const lines = drawn.map(
    (one) =>
      html`<polyline class="cx-line ${colourOf(one)}" points="${path(one.points)}"><title>${one.name}</title></polyline>`,
  );
  const dots = drawn
    .filter(({ points }) => points.length === 1)
    .map(
      (one) =>
        html`<circle class="cx-dot ${colourOf(one)}" cx="${x.at(one.points[0][0])}%" cy="${flip(y.at(one.points[0][1]))}%" r="5"><title>${one.name}</title></circle>`,
    );
  const ideal = diagonal && html`<polyline class="cx-ideal" points="${path(diagonal.map((end) => [end, end]))}"/>`;
  const legend = series.map((one) => html`<li class="${colourOf(one)}">${one.name}</li>`);
  return html`<div class="cx-plot"><svg role="img" aria-label="${yLabel} against ${xLabel}">${grid}
<text class="cx-title" x="-44" y="-12">↑ ${yLabel}</text><text class="cx-title" x="100%" y="100%" dy="34" text-anchor="end">${xLabel} →</text>
<svg viewBox="0 0 100 100" preserveAspectRatio="none">${ideal}${lines}</svg>${dots}</svg></div>
<ul class="cx-legend">${legend}</ul>`;
}
