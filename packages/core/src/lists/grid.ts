import { blankCells, type Cells, ITEM, UNKNOWN, USER } from "@ctxrec/data";
import type { Fitted } from "../recommender/fitted";
import { codeIn, type History } from "../update/history";

/** What counts as already met: the pair in any context, the pair in the question's context, or nothing. */
export type Met = "anywhere" | "context" | "never";

/** The members of one dimension that may be recommended. */
export interface Axis {
  readonly dimension: number;
  readonly members: Int32Array;
}

/** Every combination of some axes' members, the last axis changing fastest. One grid serves many questions in turn. */
export class Grid {
  readonly cells: Cells;
  /** Room for one number a cell, so that a question allocates none. */
  readonly keys: Float64Array;
  /** For each axis, the position of each member of its dimension. */
  private readonly positions: Int32Array[];
  private readonly fixed: number[];

  constructor(
    { space, tallies }: Fitted,
    readonly axes: readonly Axis[],
  ) {
    const size = axes.reduce((product, { members }) => product * members.length, 1);
    this.cells = blankCells(space, size);
    this.keys = new Float64Array(size);
    this.fixed = [...space.dimensions.keys()].filter((d) => !axes.some(({ dimension }) => dimension === d));
    let stride = size;
    this.positions = axes.map(({ dimension, members }) => {
      stride /= members.length;
      const codes = this.cells.codes[dimension];
      for (let cell = 0; cell < size; ) {
        for (let k = 0; k < members.length; k++)
          for (const end = cell + stride; cell < end; ) codes[cell++] = members[k];
      }
      const { counts, sums } = tallies[dimension];
      if (sums) this.cells.values[dimension]?.set(Float64Array.from(codes, (band) => sums[band] / counts[band]));
      const positions = new Int32Array(counts.length).fill(UNKNOWN);
      for (let position = 0; position < members.length; position++) positions[members[position]] = position;
      return positions;
    });
  }

  /** Sets the other dimensions of every cell to those of one question. */
  ask(questions: Cells, row: number): void {
    for (const dimension of this.fixed) {
      this.cells.codes[dimension].fill(questions.codes[dimension][row]);
      this.cells.values[dimension]?.fill((questions.values[dimension] as Float64Array)[row]);
    }
  }

  /** Sets the key of each cell that is already met to NaN. A context that the question leaves out matches any. */
  strikeMet(history: History, met: Met): void {
    const { axes, positions, keys, cells } = this;
    if (met === "never" || cells.size === 0) return;
    const compared = (dimension: number) => dimension <= ITEM || met === "context";
    const given = (dimension: number) => cells.codes[dimension][0];
    const required = this.fixed.filter((d) => d === ITEM || (d > ITEM && compared(d) && given(d) >= 0));

    function strike(user: number, row: number, axis: number, cell: number): void {
      if (axis === axes.length) {
        keys[cell] = Number.NaN;
        return;
      }
      const { dimension, members } = axes[axis];
      if (compared(dimension)) {
        const member = dimension === USER ? user : codeIn(history, dimension, row);
        const position = member < 0 ? UNKNOWN : positions[axis][member];
        if (position >= 0) strike(user, row, axis + 1, cell * members.length + position);
      } else for (let k = 0; k < members.length; k++) strike(user, row, axis + 1, cell * members.length + k);
    }

    const users = axes.find(({ dimension }) => dimension === USER)?.members ?? [given(USER)];
    for (const user of users) {
      if (user < 0) continue;
      for (let row = history.offsets[user]; row < history.offsets[user + 1]; row++) {
        let agreed = 0;
        while (agreed < required.length && codeIn(history, required[agreed], row) === given(required[agreed])) agreed++;
        if (agreed === required.length) strike(user, row, 0, 0);
      }
    }
  }
}
