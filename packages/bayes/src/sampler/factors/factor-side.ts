import { groupRows, ITEM, USER } from "@ctxrec/data";
import { gather } from "@ctxrec/data/internal";
import { combine, fillNormal, groupChunks } from "@ctxrec/kernels";
import type { Design } from "../../design/design";
import { addScaled, identity } from "../../small-matrix";
import { SITUATION } from "../../terms/term";
import { Covariance } from "../covariance";
import type { Residuals } from "../residuals";
import type { Sweep } from "../sweep";
import { type Units, Vectors } from "../vectors";
import { ContextVectors } from "./context-vectors";
import type { SideFeatures } from "./side-features";
import { SidePrior } from "./side-prior";
import { Situations } from "./situations";

/**
 * The standard deviation that the factors give the ratings until their scale is learned. Set on the sets of
 * docs/results.md.
 */
const USUAL_SD = 0.23;
/** Of the items' first draws, which only breaks their symmetry. libFM's customary 0.1 is of the same order. */
const START_SD = 0.15;
/** These first sweeps are least squares, which finds the main directions sooner than draws do. */
const WARM_UP = 2;

/** The users' or the items' latent factors: a term whose features are the other side's coefficients. */
export class FactorSampler {
  readonly vectors: Vectors;
  readonly covariance: Covariance;
  /** The context vectors that meet these factors. */
  readonly contexts: ContextVectors[];
  /** The second moments of the latest draws. */
  moments: Float64Array;
  private readonly prior: SidePrior;
  private readonly units: Omit<Units, "features">;
  private readonly situations?: Situations;
  /** For the items: the rows in their own order, in which the residuals follow a draw. */
  private readonly byUser?: { chunks: number[]; offsets: Int32Array; codes: Int32Array; extraRows?: Int32Array };

  constructor(
    design: Design,
    private readonly residuals: Residuals,
    size: number,
    readonly dimension: number,
    readonly side: SideFeatures,
  ) {
    const { workspace, rows, contextLevels } = design;
    const items = rows.groupsOf([design.nameOf(ITEM)]);
    const byItem = dimension === ITEM ? rows.remember("by item", () => groupRows(items.codes, items.count)) : undefined;
    const inOrder = (key: string) => {
      if (!byItem) return rows.groupsOf([key]).codes;
      const sorted = () => gather(rows.codingOf([key]).codes, byItem.rows, new Int32Array(rows.size));
      return workspace.column(rows.remember(`${key} by item`, sorted));
    };
    this.vectors = new Vectors(residuals, size, byItem ? workspace.ints(byItem.offsets) : design.userOffsets);
    this.covariance = new Covariance(size, USUAL_SD / Math.sqrt(size));
    this.moments = identity(size, 0);

    this.prior = new SidePrior(workspace, side, this.vectors.draws);
    this.contexts = contextLevels.map((name) => new ContextVectors(design, residuals, name, this));
    if (contextLevels.length > 0) this.situations = new Situations(design, this.contexts, this.vectors.width);
    this.units = {
      featureRows: inOrder(design.nameOf(dimension === USER ? ITEM : USER)),
      extraRows: this.situations && inOrder(SITUATION),
      targetRows: byItem && workspace.column(byItem.rows),
      targets: residuals.values,
      priorMeans: this.prior.means.data,
    };
    this.byUser = byItem && {
      chunks: groupChunks(design.userOffsets, 2 * this.vectors.width, 0, 32),
      offsets: design.userOffsets,
      codes: items.codes,
      extraRows: this.situations && rows.groupsOf([SITUATION]).codes,
    };
  }

  /** One side must start away from zero. The other starts at zero, so the residuals hold. */
  scatterStart(sweep: Sweep): void {
    const { draws, size, width } = this.vectors;
    const { workspace } = this.residuals;
    fillNormal(workspace, draws.data, sweep.key());
    combine(workspace, draws.data, START_SD, draws.data, 0, draws.data);
    this.vectors.clearIdle(draws.data);
    if (size < width)
      for (let row = 0; row < draws.height; row++) draws.data.fill(0, row * width + size, (row + 1) * width);
  }

  private drawVectors(sweep: Sweep, features: Float32Array): void {
    const { residuals, vectors, covariance, units, byUser } = this;
    const { workspace, userWeights, values } = residuals;
    const free = workspace.mark();
    const extras = this.situations?.sums();
    const noise = sweep.index < WARM_UP ? 0 : 1;
    if (byUser) {
      const moves = workspace.floats(vectors.draws.data.length);
      vectors.draw(sweep, covariance, { ...units, features, extras, featureWeights: userWeights, moves }, noise);
      const { chunks, offsets, codes, extraRows } = byUser;
      const { width } = vectors;
      const args = {
        width,
        offsets,
        features,
        runWeights: userWeights,
        extraRows,
        extras,
        codes,
        moves,
        residuals: values,
      };
      workspace.run("subtractMoves", chunks, args);
    } else vectors.draw(sweep, covariance, { ...units, features, extras, weights: residuals.weights }, noise);
    free();
  }

  draw(sweep: Sweep, other: FactorSampler): void {
    const { vectors, covariance, prior } = this;
    this.drawVectors(sweep, other.vectors.draws.data);
    this.moments = identity(vectors.size, 0);
    addScaled(this.moments, 1 / vectors.active, vectors.scatter());

    const weightScatter = prior.draw(sweep, covariance);
    if (sweep.index <= WARM_UP || !sweep.isThorough) return;
    const scatter = vectors.scatter(prior.means);
    addScaled(scatter, 1, weightScatter);
    covariance.draw(scatter, vectors.active + prior.featureCount, sweep);
  }
}
