import { type Cells, UNKNOWN } from "@ctxrec/data";
import { blankCells } from "@ctxrec/data/internal";
import type { Fitted } from "../../recommender/fitted";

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
  readonly positions: Int32Array[];
  /** The dimensions that the question sets. */
  readonly fixed: number[];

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
      if (sums) this.cells.values[dimension]?.set(Float64Array.from(codes, (band) => sums[band] / counts.at(band)));
      const positions = new Int32Array(space.dimensions[dimension].members.length).fill(UNKNOWN);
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
}
