import { countCodes } from "@ctxrec/data/internal";
import { blocksOf } from "@ctxrec/kernels/internal";
import { sumOf } from "@ctxrec/stats/internal";
import { probit } from "simple-statistics";
import type { Residuals } from "./residuals";
import type { Block, Sweep } from "./sweep";

const FAR = 50;
/** Many ratings pin the cuts down, so after burn-in their draws are one more sweep apart for each this many. */
const ROWS_A_PAUSE = 20_000;

/**
 * The ordered probit (Albert and Chib 1993): each rating is a latent normal one, cut into steps. The outer cuts stay
 * where a standard normal would have them, which keeps the latent ratings on the scale that the priors expect.
 */
export class Probit implements Block {
  readonly sources = [];
  private readonly levels: Int32Array;
  readonly latents: Float32Array;
  private readonly cuts: Float32Array;
  private readonly proposed: Float32Array;
  private readonly counts: Int32Array;
  private readonly blocks: number[];
  private readonly out: Float64Array;
  private readonly cutSums: number[];
  private kept = 0;

  /** The residuals must be zero, as of latent ratings that are not drawn yet. */
  constructor(
    private readonly residuals: Residuals,
    levels: Int32Array,
    steps: number,
  ) {
    const { workspace } = residuals;
    this.levels = workspace.ints(levels);
    this.latents = workspace.floats(levels.length);
    this.counts = countCodes(levels, steps).map((count) => count + 1);
    const below = (cut: number) => this.counts.subarray(0, cut + 1).reduce((sum, count) => sum + count);
    const inner = Array.from({ length: steps - 1 }, (_, cut) => probit(below(cut) / (levels.length + steps)));
    this.cuts = workspace.floats([-FAR, ...inner, FAR]);
    this.proposed = workspace.floats(this.cuts);
    this.cutSums = inner.map(() => 0);
    this.blocks = blocksOf(this.latents, 400);
    this.out = workspace.doubles(this.blocks.length);
  }

  private pass(cuts: Float32Array, key: number | undefined, out: Float64Array | null): void {
    const { residuals, levels, latents } = this;
    residuals.workspace.run("orderedProbit", this.blocks, {
      size: levels.length,
      levels,
      cuts,
      latents,
      residuals: residuals.values,
      weights: residuals.weights,
      precision: residuals.precision,
      draw: Number(key !== undefined),
      key,
      out,
    });
  }

  /** The log likelihood of these cuts with the latent ratings integrated out. Given a key, it draws those too. */
  private likelihoodOf(cuts: Float32Array, key?: number): number {
    this.pass(cuts, key, this.out);
    return sumOf(this.out);
  }

  draw(sweep: Sweep): void {
    const { cuts, proposed, counts } = this;
    const movable = cuts.length - 4;
    if (movable > 0 && (!sweep.kept || sweep.index % Math.ceil(this.levels.length / ROWS_A_PAUSE) === 0)) {
      const likelihood = this.likelihoodOf(cuts, sweep.key());
      for (let k = 2; k < cuts.length - 2; k++) {
        const width = Math.min(1, (cuts.at(-2) as number) - cuts[1]) / Math.sqrt(movable);
        proposed[k] = cuts[k] + (width * sweep.random.normal()) / Math.sqrt(counts[k - 1] + counts[k]);
      }
      const ordered = proposed.every((cut, k) => k === 0 || cut > proposed[k - 1]);
      if (ordered && sweep.accepts(this.likelihoodOf(proposed) - likelihood)) {
        cuts.set(proposed);
        this.pass(cuts, sweep.key(), null);
      }
    } else this.pass(cuts, sweep.key(), null);
    if (!sweep.kept) return;
    this.kept++;
    for (const k of this.cutSums.keys()) this.cutSums[k] += cuts[k + 1];
  }

  summarise(): number[] {
    return this.cutSums.map((sum) => sum / this.kept);
  }
}
