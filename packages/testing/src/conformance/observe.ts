import type { Model, Reason } from "@ctxrec/core";
import { type Cells, ITEM, selectCells, USER } from "@ctxrec/data";
import { ensure, firstRows } from "./subject";

type Observed = Record<string, unknown>;

/** Everything that a model says of each cell, one object for each. */
export function answersOf(model: Model, cells: Cells) {
  const scores = model.score(cells).slice();
  ensure(scores.length === cells.size, `${cells.size} cells got ${scores.length} scores`);
  const interval = model.interval?.(cells, 0.9);
  const liked = model.liked?.(cells);
  const sources = model.source?.(cells);
  return firstRows(cells.size).map((row) => ({
    score: scores[row],
    low: interval?.low[row],
    high: interval?.high[row],
    liked: liked?.[row],
    source: sources?.[row],
  }));
}

export const explanationsOf = (model: Model, cells: Cells): Reason[][] =>
  firstRows(cells.size).map((row) => model.explain?.(selectCells(cells, [row])) ?? []);

export const observe = (model: Model, cells: Cells): Observed => ({
  answers: answersOf(model, cells),
  explanations: explanationsOf(model, cells),
  similar: [USER, ITEM].map((dimension) => model.similar?.(dimension, 0).slice()),
  summaries: model.describe?.(),
});

/** Every number, text and so on inside a value, by its path. */
export function leavesOf(value: unknown, path = "", leaves = new Map<string, unknown>()): Map<string, unknown> {
  if (typeof value !== "object" || value === null) return leaves.set(path, value);
  for (const [key, inner] of Object.entries(value)) leavesOf(inner, `${path}/${key}`, leaves);
  return leaves;
}

export function ensureSame(actual: unknown, expected: unknown, fault: string, tolerance = 0): void {
  const [found, wanted] = [leavesOf(actual), leavesOf(expected)];
  for (const path of new Set([...wanted.keys(), ...found.keys()])) {
    const [a, b] = [found.get(path), wanted.get(path)];
    const close = typeof a === "number" && typeof b === "number" && Math.abs(a - b) <= tolerance;
    if (!close && !Object.is(a, b)) throw new Error(`${fault}: ${path} is ${a}, not ${b}`);
  }
}

/** A score may be NaN, which declines to answer. No other number may be, and none may be infinite. */
export function ensureFinite(model: Model, cells: Cells): void {
  const answers = answersOf(model, cells).filter(({ score }) => !Number.isNaN(score));
  const explanations = explanationsOf(model, cells);
  for (const [path, leaf] of leavesOf({ answers, explanations, summaries: model.describe?.() }))
    ensure(typeof leaf !== "number" || Number.isFinite(leaf), `${path} is ${leaf}`);
}
