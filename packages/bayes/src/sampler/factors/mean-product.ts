// The posterior mean of the factors' product, over S kept sweeps:
//
//   E[PQ'] ≈ 1/S Σ_s P_s Q_s' = [P_1 … P_S] [Q_1 … Q_S]' / S
//
// Factors rotate between draws, so the product of their own means would not do. They are averaged only within windows
// too short for that to matter. The windows stand side by side, and are compressed to a low rank at the end.
import { ITEM, USER } from "@ctxrec/data";
import { combine, createMatrix, evenChunks, type Matrix, type Workspace } from "@ctxrec/kernels";
import type { Design } from "../../design/design";
import type { Sweep } from "../sweep";
import type { Vectors } from "../vectors";
import { compress } from "./low-rank";

/** A budget for memory: the windows hold about this many numbers, though there are always two. */
const KEPT_NUMBERS = 3e6;
/**
 * More ratings make the factors rotate more slowly. On MovieLens 100K windows of 2 to 10 did alike; 4,000 ratings need
 * 1.
 */
const ROWS_A_SWEEP = 15_000;
const LONGEST_WINDOW = 5;
const LEAST_RANK = 64;

export class MeanProduct {
  private readonly workspace: Workspace;
  private readonly windows: Matrix[];
  private readonly windowCount: number;
  /** The sweeps in the open window. */
  private length = 0;

  /** Each half of the product has the rows of its `stacked` vectors. */
  constructor(
    { workspace, data }: Design,
    private readonly stacked: readonly (readonly Vectors[])[],
    sweep: Sweep,
  ) {
    const [{ width }] = stacked[USER];
    const heights = stacked.map((all) => all.reduce((sum, { draws }) => sum + draws.height, 0));
    const affordable = Math.floor(KEPT_NUMBERS / ((heights[USER] + heights[ITEM]) * width));
    const shortest = Math.min(LONGEST_WINDOW, Math.ceil(data.size / ROWS_A_SWEEP));
    const kept = sweep.count - sweep.burnIn;
    this.workspace = workspace;
    this.windowCount = Math.max(1, Math.min(Math.floor(kept / shortest), Math.max(2, affordable)));
    this.windows = heights.map((height) => createMatrix(workspace, height, this.windowCount * width));
  }

  /** Whether no window is open. */
  get isWhole(): boolean {
    return this.length === 0;
  }

  add({ index, burnIn, count }: Sweep): void {
    const { workspace, windowCount } = this;
    const kept = count - burnIn;
    const [window, next] = [index, index + 1].map((sweep) => Math.floor(((sweep - burnIn) * windowCount) / kept));
    this.length++;
    this.windows.forEach(({ data, width: outStride }, side) => {
      let start = 0;
      for (const { draws, means, width } of this.stacked[side]) {
        // The items were drawn given the users' draws, so in a short window only those pair with the items' means.
        const { data: a, height } = side === USER && kept / windowCount < 4 ? draws : means;
        const scale = side === ITEM && next > window ? 1 / this.length : 1;
        const out = data.subarray(start * outStride + window * width);
        workspace.run("addRows", evenChunks(height, width), { a, width, scale, out, outStride });
        start += height;
      }
    });
    if (next > window) this.length = 0;
  }

  /** The users' half and the items', once the chain has ended. */
  compressed(sweep: Sweep): Matrix[] {
    const { data } = this.windows[USER];
    combine(this.workspace, data, 1 / (sweep.index - sweep.burnIn), data, 0, data);
    const rank = Math.max(LEAST_RANK, 2 * this.stacked[USER][0].width);
    return compress(this.workspace, this.windows[USER], this.windows[ITEM], rank, sweep.key());
  }
}
