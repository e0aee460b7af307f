import { combine, evenChunks, groupChunks, type Workspace } from "@ctxrec/kernels";
import { blocksOf } from "@ctxrec/kernels/internal";
import { CLOCK } from "../design/catalogue";
import type { Design } from "../design/design";
import type { Margin } from "../design/margin";
import { GroupSums, type Layer, ROW_COST, type Shared } from "./group-sums";

function chunksOf({ size, shape: { leader, offsets } }: Margin): number[] {
  if (leader === undefined) return evenChunks(size, ROW_COST, 16);
  return groupChunks(offsets, ROW_COST, 0, 16).map((member) => offsets[member]);
}

/** A margin's residuals: for each cell, the sums of its rows' residuals and of their weights. */
class Collapsed implements Layer {
  readonly chunks: number[];
  readonly weights: Float32Array;
  values: Float32Array = new Float32Array(0);

  constructor(
    readonly margin: Margin,
    readonly parent: Layer,
    private readonly groupSums: GroupSums,
  ) {
    this.chunks = chunksOf(margin);
    this.weights = groupSums.totals;
  }

  /** Adds up the parent's residuals. Returns the function that hands back to it what has changed here since. */
  open({ workspace, sums }: Residuals): () => void {
    const { groupSums, weights, margin } = this;
    const free = workspace.mark();
    const [before, after] = [workspace.floats(margin.size), workspace.floats(margin.size)];
    groupSums.collect(before);
    combine(workspace, after, 1, before, 0, before);
    this.values = after;
    return () => {
      workspace.run("meanFalls", blocksOf(after, 16), { before, after, weights, out: sums });
      free();
      groupSums.subtractChanges();
    };
  }
}

/** What every block of a chain reads and writes: each row's residual, with its weight in it. */
export class Residuals implements Layer, Shared {
  readonly workspace: Workspace;
  readonly margin: Margin;
  readonly values: Float32Array;
  readonly rowWeights: Float32Array;
  readonly userWeights: Float32Array;
  readonly chunks: number[];
  weighing = 0;
  precision = 1;
  readonly sums: Float32Array;
  private readonly layers = new Map<Margin, Collapsed>();
  /** The margins whose residuals have been added up, finest first. Only the last one's are up to date. */
  private readonly opened: { readonly layer: Layer; close(): void }[] = [];

  /** They start as zeros. */
  constructor({ workspace, rows, catalogue, userOffsets }: Design) {
    this.workspace = workspace;
    this.margin = rows;
    this.values = workspace.floats(rows.size);
    this.rowWeights = workspace.floats(rows.size).fill(1);
    this.userWeights = workspace.floats(userOffsets.length - 1).fill(1);
    const mostGroups = Math.max(
      rows.size,
      ...catalogue.levels.map(({ values }) => values.length),
      ...CLOCK.map(({ count }) => count),
    );
    this.sums = workspace.floats(mostGroups + 36).subarray(4);
    this.chunks = chunksOf(rows);
  }

  get weights(): Float32Array | null {
    return this.weighing > 0 ? this.rowWeights : null;
  }

  layerOf(margin: Margin): Layer {
    const { parent, leader } = margin.shape;
    if (!parent) return this;
    const known = this.layers.get(margin);
    if (known) return known;
    const finer = this.layerOf(parent.margin);
    const isLed = leader !== undefined && leader === parent.margin.shape.leader;
    const layer = new Collapsed(margin, finer, new GroupSums(this, finer, parent.coding, isLed));
    this.layers.set(margin, layer);
    return layer;
  }

  /** Brings a layer's residuals up to date, for a block to draw from. The next turn may free what is taken meanwhile. */
  turnTo(layer: Layer): void {
    const { opened } = this;
    const depth = opened.findIndex((own) => own.layer === layer);
    if (depth < 0 && layer instanceof Collapsed) {
      this.turnTo(layer.parent);
      opened.push({ layer, close: layer.open(this) });
    } else while (opened.length > depth + 1) opened.pop()?.close();
  }
}
