import { type Cells, groupRows, selectCells } from "@ctxrec/data";
import { codesAt, keepDimensions, scatter } from "@ctxrec/data/internal";
import type { SegmentModel, State } from "./state";

/** The first part that holds each cell. */
function assign({ levels, parts, exact, known, kept }: State, cells: Cells): Int32Array {
  const columns = levels.map((level) => codesAt(level, cells).codes);
  const [firsts, others] = kept.map((d) => cells.codes[d]);
  const chosen = new Int32Array(cells.size);
  let wasKnown = false;
  for (let row = 0; row < chosen.length; row++) {
    const isKnown = known?.at(firsts[row], others[row]) !== undefined;
    // The cells of a list mostly share their context, and so their part.
    let same = row > 0 && isKnown === wasKnown;
    for (let k = 0; same && k < columns.length; k++) same = columns[k][row] === columns[k][row - 1];
    chosen[row] = same ? chosen[row - 1] : search(row, isKnown);
    wasKnown = isKnown;
  }
  return chosen;

  function search(row: number, isKnown: boolean): number {
    const given = columns.filter((column) => column[row] >= 0).length;
    const holds = ({ conditions, audience }: SegmentModel) =>
      audience !== (isKnown ? "new" : "known") &&
      (!exact || conditions.length === given) &&
      conditions.every(([level, value]) => columns[level][row] === value);
    const found = parts.findIndex(holds);
    return found < 0 ? parts.length - 1 : found;
  }
}

/** Hands each part its own cells, on the kept dimensions. */
export function eachPart(
  state: State,
  cells: Cells,
  chosen: Int32Array,
  visit: (part: SegmentModel, cells: Cells, rows: Int32Array) => void,
): void {
  const { offsets, rows } = groupRows(chosen, state.parts.length);
  const reduced = keepDimensions(cells, state.kept);
  state.parts.forEach((part, k) => {
    const own = rows.subarray(offsets[k], offsets[k + 1]);
    if (own.length > 0) visit(part, own.length === cells.size ? reduced : selectCells(reduced, own), own);
  });
}

/** Each cell's score, and the part that gave it. Where a segment's model declines, the whole cube's answers. */
export function route(state: State, cells: Cells): { scores: Float64Array; chosen: Int32Array } {
  const whole = state.parts.length - 1;
  const chosen = assign(state, cells);
  const scores = new Float64Array(cells.size).fill(Number.NaN);
  const score = (part: SegmentModel, own: Cells, rows: Int32Array) => scatter(part.model.score(own), rows, scores);
  const inSegments = chosen.map((part) => (part === whole ? -1 : part));
  eachPart(state, cells, inSegments, score);
  const rest = chosen.map((_, row) => (Number.isNaN(scores[row]) ? whole : -1));
  eachPart(state, cells, rest, score);
  return { scores, chosen: chosen.map((part, row) => Math.max(part, rest[row])) };
}
