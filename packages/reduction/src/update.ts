// Each segment's model folds in the ratings of its own segment. Which segments there are waits for a refit.
import type { Change, Model } from "@ctxrec/core";
import { type Dataset, selectRows, USER } from "@ctxrec/data";
import {
  concatDatasets,
  countCodes,
  keepDimensions,
  type Projection,
  project,
  rowsIn,
  runningTotals,
} from "@ctxrec/data/internal";
import { SparseRows } from "@ctxrec/stats";
import {
  codingOf,
  extendLevel,
  filterRows,
  matrixOf,
  projectChange,
  rowsByCode,
  withRatings,
} from "@ctxrec/stats/internal";
import { type SegmentModel, type State, segmentOf, type Totals } from "./state";

export function totalsOf(cells: Projection): Totals {
  const { codes, count } = codingOf(cells, 0);
  const shape = { offsets: runningTotals(countCodes(codes, count)), indices: cells.codes[1] };
  const sumOf = (cell: number) => cells.ratings[cell] * (cells.space.implicit ? 1 : cells.counts[cell]);
  return {
    sums: new SparseRows({ ...shape, values: Float32Array.from(cells.ratings.keys(), sumOf) }),
    counts: new SparseRows({ ...shape, values: Float32Array.from(cells.counts) }),
  };
}

/** A state of version 1 has no totals, so there a cell's first new rating stands for all of it. */
const NONE = new SparseRows(matrixOf(0, () => undefined));

/** The change to the averages of cells that many users share. */
function changeOfCells(change: Change, kept: readonly number[], old: Totals = { sums: NONE, counts: NONE }) {
  const [removed, added] = [withRatings(change.removed), change.added].map((rows) => keepDimensions(rows, kept));
  const rows = concatDatasets([removed, added]);
  let totals = old;
  for (const [row, rating] of rows.ratings.entries()) {
    const [first, second, sign] = [rows.codes[0][row], rows.codes[1][row], row < removed.size ? -1 : 1];
    if (first < 0 || second < 0 || (sign < 0 && !totals.counts.at(first, second))) continue;
    const plus = (table: SparseRows, step: number) =>
      table.withEntries(first, [[second, (table.at(first, second) ?? 0) + sign * step]]);
    totals = { sums: plus(totals.sums, rating), counts: plus(totals.counts, 1) };
  }
  const cells: Dataset = project(rows, [0, 1]);
  function averagesIn({ sums, counts }: Totals): Dataset {
    const at = (table: SparseRows, cell: number) => table.at(cells.codes[0][cell], cells.codes[1][cell]) ?? 0;
    const ratings = cells.ratings.map((_, cell) => at(sums, cell) / (cells.space.implicit ? 1 : at(counts, cell)));
    return filterRows({ ...cells, ratings }, (cell) => at(counts, cell) > 0);
  }
  const redescribed = kept.map((d) => change.redescribed?.[d] ?? []);
  const reduced = {
    added: averagesIn(totals),
    removed: averagesIn(old),
    kept: selectRows(cells, []),
    forget: [],
    redescribed,
  };
  return { reduced, totals };
}

function withPairs(known: SparseRows, { added, forget }: Change, kept: readonly number[]): SparseRows {
  const [firsts, others] = kept.map((d) => added.codes[d]);
  let pairs = (kept[0] === USER ? forget : []).reduce((rows, user) => rows.with(user), known);
  for (const [first, rows] of rowsByCode(firsts)) {
    const entries = rows.flatMap((row) => (others[row] < 0 ? [] : [[others[row], 0] as const]));
    if (first >= 0) pairs = pairs.withEntries(first, entries);
  }
  return pairs;
}

export function updateState(state: State, change: Change): State {
  const { added, forget, redescribed } = change;
  const { kept, known } = state;
  const levels = state.levels.map((level) => extendLevel(level, added.space, forget, redescribed?.[level.dimension]));
  const next = { ...state, levels, known: known && withPairs(known, change, kept) };

  function updatePart(part: SegmentModel): SegmentModel {
    const within = (rows: Dataset, of: State) => selectRows(rows, rowsIn(segmentOf(of, part), rows));
    // The rows that leave go by the old levels, in which the forgotten still have their attributes.
    const own = {
      ...change,
      added: within(added, next),
      kept: within(change.kept, next),
      removed: within(change.removed, state),
    };
    const { reduced, totals } =
      kept[0] === USER
        ? { reduced: projectChange(own, kept), totals: undefined }
        : changeOfCells(own, kept, part.totals);
    const ratings = Math.max(0, part.ratings + own.added.size - own.removed.size);
    return { ...part, ratings, totals, model: (part.model as Required<Model>).update(reduced) };
  }
  // A segment goes with a value that only forgotten users had.
  const stays = ({ conditions }: SegmentModel) =>
    conditions.every(([level, value]) => levels[level].values[value] !== "");
  return { ...next, parts: state.parts.filter(stays).map(updatePart) };
}
