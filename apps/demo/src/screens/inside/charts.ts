import type { Row, Summary } from "@ctxrec/core";
import * as Plot from "@observablehq/plot";
import { formatEffect, formatNumber, formatShare } from "../../words/format";

export interface Chart {
  /** One plot, or several small ones, for a width in pixels. */
  draw(width: number): Plot.PlotOptions | Plot.PlotOptions[];
  /** What it leaves out. */
  readonly note?: string;
}

const ACCENT = "var(--accent)";
const MUTED = "var(--muted)";
const MOST_BARS = 14;
const MOST_TRACES = 9;
const GAP = 24;

const hasColumns = (rows: readonly Row[], ...names: string[]) =>
  rows.length > 0 && names.every((name) => name in rows[0]);

const cutOf = (shown: number, all: number) => (shown < all ? `The ${shown} largest of ${all}.` : undefined);

/** The rows that are furthest from 0, in that order. */
export function largestRows(all: readonly Row[], x: string): { rows: Row[]; note?: string } {
  const sized = all.filter((row) => typeof row[x] === "number");
  const rows = sized.sort((a, b) => Math.abs(Number(b[x])) - Math.abs(Number(a[x]))).slice(0, MOST_BARS);
  return { rows, note: cutOf(rows.length, sized.length) };
}

/** A bar for each of the largest rows, with its interval if it has `low` and `high`. */
export function bars(
  all: readonly Row[],
  nameOf: (row: Row) => unknown,
  x: string,
  format: (value: number) => string,
): Chart {
  const { rows, note } = largestRows(all, x);
  const y = (_: Row, place: number) => place;
  const name = (place: number) => String(nameOf(rows[place]));
  const longest = Math.max(...rows.map((_, place) => name(place).length));
  function draw(width: number): Plot.PlotOptions {
    const marginLeft = Math.min(width * 0.5, 16 + 6.6 * longest);
    return {
      ...{ marginLeft, marginRight: 52, marginTop: 0, marginBottom: 0, height: 30 * rows.length },
      x: { axis: null },
      y: { type: "band", padding: 0.45 },
      marks: [
        Plot.axisY({ tickSize: 0, label: null, tickFormat: name, title: name, lineWidth: marginLeft / 12.5 }),
        Plot.barX(rows, { x, y, fill: (row) => (row[x] < 0 ? MUTED : ACCENT), fillOpacity: 0.6, rx: 3 }),
        Plot.ruleY(rows, { x1: "low", x2: "high", y, stroke: "var(--text)", strokeWidth: 1.5 }),
        Plot.text(rows, {
          x: (row) => Math.max(0, row.high ?? row[x]),
          y,
          text: (row) => format(row[x]),
          textAnchor: "start",
          dx: 8,
          fill: MUTED,
        }),
      ],
    };
  }
  return { draw, note };
}

/** A row's `meaning` says in words what its first column may give as a formula. */
const titleOf = (row: Row) => row.meaning ?? Object.values(row)[0];

/** A small plot for each of the largest terms, each on its own scale. */
function traces(rows: readonly Row[]): Chart {
  const all = [...new Set(rows.map(({ term }) => term))]
    .map((term) => rows.filter((row) => row.term === term))
    .sort((a, b) => Number(b.at(-1)?.variance) - Number(a.at(-1)?.variance));
  const terms = all.slice(0, MOST_TRACES);
  function draw(width: number): Plot.PlotOptions[] {
    const across = width > 640 ? 3 : 2;
    const each = Math.floor((width - GAP * (across - 1)) / across);
    return terms.map((own) => ({
      ...{ width: each, height: 96, marginTop: 28, marginBottom: 8, marginLeft: 42, marginRight: 0 },
      x: { axis: null },
      y: { ticks: 2, tickSize: 0, label: null, grid: true, tickFormat: formatNumber },
      marks: [
        Plot.lineY(own, { x: "sweep", y: "variance", z: "chain", stroke: ACCENT, strokeWidth: 1.2 }),
        Plot.text([titleOf(own[0])], {
          frameAnchor: "top-left",
          dx: -42,
          dy: -26,
          fontWeight: 550,
          lineWidth: each / 13,
          textOverflow: "ellipsis",
        }),
      ],
    }));
  }
  return { draw, note: cutOf(terms.length, all.length) };
}

/** Goes by a table's columns, so any plugin that uses the same ones gets the chart too. */
export function chartFor({ rows }: Summary): Chart | undefined {
  if (hasColumns(rows, "share", "low", "high")) return bars(rows, titleOf, "share", formatShare);
  if (hasColumns(rows, "term", "sweep", "variance")) return traces(rows);
  if (hasColumns(rows, "dimension", "distance", "weight"))
    return bars(rows, (row) => row.meaning ?? `${row.dimension}, by ${row.distance}`, "weight", formatNumber);
  if (hasColumns(rows, "signal", "weight")) return bars(rows, titleOf, "weight", formatEffect);
  if (hasColumns(rows, "feature", "effect")) return bars(rows, titleOf, "effect", formatEffect);
}

const PLACES: Readonly<Record<string, string>> = {
  "same pair": "this person, this item",
  "same user": "this person, other items",
  "same item": "other people, this item",
  "off axis": "other people, other items",
};

/** The ratings behind an estimate, by how far each lies from the question. A dot's area is its weight. */
export function neighboursChart(rows: readonly Row[]): Chart | undefined {
  if (!hasColumns(rows, "distance", "rating", "weight", "place")) return undefined;
  const fill = ({ place }: Row) => PLACES[String(place)] ?? place;
  const title = ({ user, item, context, rating }: Row) => `${user} gave ${item} ${rating}\n${context}`;
  const axis = { nice: true, inset: 16, ticks: 5, tickSize: 0, grid: true, tickFormat: formatNumber };
  const draw = (): Plot.PlotOptions => ({
    ...{ height: 260, marginTop: 30, marginBottom: 40 },
    x: { ...axis, label: "distance from the question" },
    y: { ...axis, label: "rating" },
    r: { range: [2, 13] },
    color: { legend: true },
    marks: [Plot.dot(rows, { x: "distance", y: "rating", r: "weight", fill, fillOpacity: 0.7, title })],
  });
  return { draw, note: "Each dot is a rating that counts, the larger the more." };
}
