import { ITEM } from "@ctxrec/data";
import { inWords } from "../../words/format";
import type { Axis } from "../../worker/axes";
import type { Slice, View } from "../../worker/heat-map";

const LEGIBLE = 24;

/** Axes that fit on a screen come first, and among those the ones with more to show. */
const byInterest = (axes: readonly Axis[]) =>
  axes.toSorted((a, b) => Number(a.size > LEGIBLE) - Number(b.size > LEGIBLE) || b.size - a.size);

/** `item.genres` as `item genres`. */
export const axisInWords = (name: string): string => inWords(name.replace(".", " "));

/** The items against a context, where there is one. */
export function openingView(axes: readonly Axis[]): View {
  const [rows] = axes
    .filter(({ dimension }) => dimension === ITEM)
    .sort((a, b) => Number(a.size > LEGIBLE) - Number(b.size > LEGIBLE));
  const contexts = axes.filter(({ dimension }) => dimension > ITEM);
  const [columns] = byInterest(contexts.length > 0 ? contexts : axes.filter(({ dimension }) => dimension !== ITEM));
  return { rows: rows.name, columns: columns.name, slices: [] };
}

/** Keeps only these values. Each of their axes gives way to a finer one or, at the bottom, to a dimension not yet seen. */
export function drillDown(axes: readonly Axis[], view: View, chosen: readonly Slice[]): View {
  const slices = [...view.slices, ...chosen].filter(
    ({ axis, value }, k, all) => all.findIndex((slice) => slice.axis === axis && slice.value === value) === k,
  );
  const used = new Set([view.rows, view.columns, ...slices.map(({ axis }) => axis)]);
  function next(name: string): string {
    if (!chosen.some(({ axis }) => axis === name)) return name;
    const seen = axes.filter((axis) => used.has(axis.name)).map(({ dimension }) => dimension);
    const fresh = axes.filter(({ dimension }) => !seen.includes(dimension));
    const others = [...byInterest(fresh.filter(({ dimension }) => dimension > ITEM)), ...byInterest(fresh)];
    const finer = axes.find((axis) => axis.name === name)?.finer;
    const found = finer && !used.has(finer) ? finer : (others[0]?.name ?? name);
    used.add(found);
    return found;
  }
  return { slices, rows: next(view.rows), columns: next(view.columns) };
}
