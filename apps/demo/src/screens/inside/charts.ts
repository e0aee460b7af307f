import type { Row, Summary } from "@ctxrec/core";
import * as Plot from "@observablehq/plot";
import { formatNumber, formatShare } from "../../format";

/** One plot, or several small ones, for a width in pixels. */
export type Chart = (width: number) => Plot.PlotOptions | Plot.PlotOptions[];

const ACCENT = "var(--accent)";
const MUTED = "var(--muted)";
const MOST_BARS = 14;
const MOST_TRACES = 9;
const GAP = 24;

const hasColumns = (rows: readonly Row[], ...names: string[]) =>
  rows.length > 0 && names.every((name) => name in rows[0]);

/** A bar for each row, with its interval if it has `low` and `high`. */
function bars(all: readonly Row[], nameOf: (row: Row) => unknown, x: string, format: (value: number) => string): Chart {
  const rows = all.filter((row) => typeof row[x] === "number").slice(0, MOST_BARS);
  const y = (_: Row, place: number) => place;
  const longest = Math.max(...rows.map((row) => String(nameOf(row)).length));
  return (width) => {
    const marginLeft = Math.min(width * 0.45, 16 + 6.6 * longest);
    const name = (place: number) => String(nameOf(rows[place]));
    return {
      ...{ marginLeft, marginRight: 52, marginTop: 0, marginBottom: 0, height: 30 * rows.length },
      x: { axis: null },
      y: { type: "band", padding: 0.45 },
      marks: [
        Plot.axisY({
          tickSize: 0,
          label: null,
          tickFormat: name,
          title: name,
          lineWidth: marginLeft / 12.5,
          textOverflow: "ellipsis",
        }),
        Plot.barX(rows, { x, y, fill: ACCENT, fillOpacity: 0.6, rx: 3 }),
        Plot.ruleY(rows, { x1: "low", x2: "high", y, stroke: "var(--text)", strokeWidth: 1.5 }),
        Plot.text(rows, {
          x: (row) => row.high ?? row[x],
          y,
          text: (row) => format(row[x]),
          textAnchor: "start",
          dx: 8,
          fill: MUTED,
        }),
      ],
    };
  };
}

/** A small plot for each of the largest terms, each on its own scale. */
function traces(rows: readonly Row[]): Chart {
  const terms = [...new Set(rows.map(({ term }) => term))]
    .map((term) => rows.filter((row) => row.term === term))
    .sort((a, b) => Number(b.at(-1)?.variance) - Number(a.at(-1)?.variance))
    .slice(0, MOST_TRACES);
  return (width) => {
    const across = width > 640 ? 3 : 2;
    const each = Math.floor((width - GAP * (across - 1)) / across);
    return terms.map((own) => ({
      ...{ width: each, height: 96, marginTop: 28, marginBottom: 8, marginLeft: 42, marginRight: 0 },
      x: { axis: null },
      y: { ticks: 2, tickSize: 0, label: null, grid: true, tickFormat: formatNumber },
      marks: [
        Plot.lineY(own, { x: "sweep", y: "variance", z: "chain", stroke: ACCENT, strokeWidth: 1.2 }),
        Plot.text([own[0].term], {
          frameAnchor: "top-left",
          dx: -42,
          dy: -26,
          fontWeight: 550,
          lineWidth: each / 13,
          textOverflow: "ellipsis",
        }),
      ],
    }));
  };
}

/** Goes by a table's columns, so any plugin that uses the same ones gets the chart too. */
export function chartFor({ rows }: Summary): Chart | undefined {
  const first = (row: Row) => Object.values(row)[0];
  if (hasColumns(rows, "share", "low", "high")) return bars(rows, first, "share", formatShare);
  if (hasColumns(rows, "term", "sweep", "variance")) return traces(rows);
  if (hasColumns(rows, "dimension", "distance", "weight"))
    return bars(rows, (row) => `${row.dimension}, by ${row.distance}`, "weight", formatNumber);
}

/** The question lies at the origin, so the user's own ratings fall on one axis and the item's on the other. */
export function neighboursChart(rows: readonly Row[]): Chart | undefined {
  if (!hasColumns(rows, "userDistance", "itemDistance", "weight", "place")) return undefined;
  const side = ({ place }: Row) =>
    place === "off axis" ? "off the axes" : "on an axis: the same user or the same item";
  const title = ({ user, item, context, rating }: Row) => `${user} gave ${item} ${rating}\n${context}`;
  const axis = { zero: true, nice: true, inset: 16, ticks: 5, tickSize: 0, grid: true };
  return () => ({
    ...{ height: 340, marginTop: 30, marginBottom: 40 },
    x: { ...axis, label: "distance from the item" },
    y: { ...axis, label: "distance from the user" },
    r: { range: [0, 13] },
    color: { domain: [{ place: "" }, { place: "off axis" }].map(side), range: [ACCENT, MUTED], legend: true },
    marks: [
      Plot.ruleX([0], { stroke: MUTED }),
      Plot.ruleY([0], { stroke: MUTED }),
      Plot.dot(rows, {
        x: "itemDistance",
        y: "userDistance",
        r: "weight",
        fill: side,
        fillOpacity: 0.6,
        stroke: "var(--surface)",
        title,
      }),
      Plot.dot([[0, 0]], { symbol: "star", r: 6, fill: "var(--text)" }),
    ],
  });
}
