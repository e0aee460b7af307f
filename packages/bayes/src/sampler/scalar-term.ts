// A term with one coefficient for each group. With the noise precision τ, a group's total weight n = Σ w x², and its
// sum s = Σ w x r over the residuals that leave this term out:
//
//   β | s ~ N(v τ s, v),  v = 1 / (τ n + 1 / σ²)        p(s | σ²) ∝ (1 + τ n σ²)^-½ exp(v τ² s² / 2)
//
// σ is drawn from the second, under an exponential prior (Simpson and others 2017), and then β from the first.
import { ITEM } from "@ctxrec/data";
import type { Workspace } from "@ctxrec/kernels";
import { blocksOf, takeScaled } from "@ctxrec/kernels/internal";
import { sumOf } from "@ctxrec/stats/internal";
import { dimensionsOf } from "../design/catalogue";
import type { Design } from "../design/design";
import { featureColumns } from "../design/features";
import { PAIR, type TermPosterior } from "../state/posterior";

import { tableOf } from "../state/table";
import { formulaOf, isIntercept, type Term } from "../terms/term";
import { GroupSums, type Layer } from "./group-sums";
import type { Residuals } from "./residuals";
import { type Block, type Sweep, sourceOf } from "./sweep";

/** The first mean of the exponential prior on a term's standard deviation. Set on the sets of docs/results.md. */
export const USUAL_SD = 0.15;
/** Flat, for standardised ratings and features. */
export const FIXED_VARIANCE = 25;
const LEAST_LOG_VARIANCE = -20;

/** What the effects are drawn from: each group's total weight, and the precision of one unit of it. */
interface Evidence {
  readonly totals: Float32Array;
  readonly precision: number;
}

/** A term with one coefficient for each group. */
export class ScalarTerm implements Block {
  readonly sources;
  readonly layer: Layer;
  priorSd = USUAL_SD;
  private readonly workspace: Workspace;
  private readonly groupSums: GroupSums;
  private readonly effects: Float32Array;
  private variance: number;
  private readonly blocks: number[];
  private readonly meanSums: Float32Array;
  private readonly out: Float64Array;
  private readonly coverage: number;
  private readonly kept = { precisions: [] as number[], variances: [] as number[], offset: 0 };

  constructor(
    design: Design,
    private readonly residuals: Residuals,
    readonly term: Term,
  ) {
    const { workspace, catalogue, encodings, data } = design;
    const margin = design.margins.of(term);
    const groups = margin.groupsOf(term.by);
    const readFeature = () =>
      featureColumns(catalogue, encodings, term, margin.cellsOf(dimensionsOf(catalogue, { ...term, by: [] })))[0];
    const feature = isIntercept(term) ? null : workspace.column(margin.remember(formulaOf(term), readFeature));
    this.layer = residuals.layerOf(margin);
    this.workspace = workspace;
    this.sources = [sourceOf(formulaOf(term), dimensionsOf(catalogue, term))];
    this.groupSums = new GroupSums(residuals, this.layer, groups, margin.isLedBy(term.by[0]), feature);
    this.effects = workspace.table(groups.count);
    this.meanSums = workspace.table(groups.count);
    this.blocks = blocksOf(this.effects, 150);
    this.out = workspace.doubles(3 * this.blocks.length);
    this.variance = term.by.length > 0 ? USUAL_SD ** 2 : FIXED_VARIANCE;
    this.coverage = design.censusOf(term.by).rows / data.size;
  }

  private totalsOfChunks(): number[] {
    const totals = [0, 0, 0];
    for (let k = 0; k < 3 * (this.blocks.length - 1); k++) totals[k % 3] += this.out[k];
    return totals;
  }

  /** The log posterior at a log variance, and the normal that a scoring step from there leads to. */
  private scoringStep({ totals, precision }: Evidence, at: number) {
    const { groupSums, effects, out } = this;
    this.workspace.run("varianceEvidence", this.blocks, {
      sums: groupSums.sums,
      totals,
      effects,
      precision,
      variance: Math.exp(at),
      out,
    });
    const [likelihood, slope, information] = this.totalsOfChunks();
    const penalty = Math.exp(at / 2) / this.priorSd;
    const curvature = information + penalty / 4 + 0.3;
    const step = Math.max(-2, Math.min(2, (slope + 0.5 - penalty / 2) / curvature));
    return { logPosterior: likelihood + at / 2 - penalty, mean: at + step, sd: curvature ** -0.5 };
  }

  /** A Metropolis step with the effects integrated out, since plain Gibbs sticks near zero. */
  private drawVariance(evidence: Evidence, sweep: Sweep): void {
    const from = Math.log(this.variance);
    const forth = this.scoringStep(evidence, from);
    if (sweep.optimising) {
      this.variance = Math.exp(Math.max(forth.mean, LEAST_LOG_VARIANCE / 2));
      return;
    }
    const jump = sweep.random.normal();
    const to = forth.mean + forth.sd * jump;
    if (to < LEAST_LOG_VARIANCE) return;
    const back = this.scoringStep(evidence, to);
    const proposals = (jump ** 2 - ((from - back.mean) / back.sd) ** 2) / 2 + Math.log(forth.sd / back.sd);
    if (sweep.accepts(back.logPosterior - forth.logPosterior + proposals)) this.variance = Math.exp(to);
  }

  private drawEffects(evidence: Evidence, sweep: Sweep, meanSums: Float32Array | null, overshoot: number): void {
    const previous = this.variance;
    if (this.term.by.length > 0) this.drawVariance(evidence, sweep);
    const { groupSums, effects, variance, out } = this;
    const { sums } = groupSums;
    const { totals, precision } = evidence;
    this.workspace.run("drawEffects", this.blocks, {
      sums,
      totals,
      effects,
      precision,
      variance,
      previous,
      overshoot,
      key: sweep.key(),
      meanSums,
      out,
    });
  }

  draw(sweep: Sweep): void {
    const { residuals, groupSums, kept } = this;
    groupSums.collect();
    this.drawEffects(
      { totals: groupSums.totals, precision: residuals.precision },
      sweep,
      sweep.kept ? this.meanSums : null,
      sweep.overshoot,
    );
    groupSums.subtractChanges();

    const [first, second] = this.totalsOfChunks();
    const { length } = residuals.values;
    this.sources[0].variance = Math.max(0, second / length - (isIntercept(this.term) ? (first / length) ** 2 : 0));
    this.sources[0].sd = Math.sqrt(this.variance);
    if (!sweep.kept) return;
    kept.precisions.push(residuals.precision);
    kept.variances.push(this.variance);
    kept.offset += first / length;
  }

  /**
   * Draws the effects again from those of a finer term, which give up what these gain, so the residuals do not change.
   * `parents` has the group here of each group there, and `totals` how many each group here holds.
   */
  recentre(finer: ScalarTerm, parents: Int32Array, totals: Float32Array, sweep: Sweep): void {
    const { sums } = this.groupSums;
    const all = [0, parents.length];
    this.workspace.run("sumByCode", all, { codes: parents, values: finer.effects, sums });
    // A second overshoot in one sweep would undo the first.
    this.drawEffects({ totals, precision: 1 / finer.variance }, sweep, null, 0);
    this.workspace.run("subtractByCode", all, { codes: parents, changes: sums, residuals: finer.effects });
    this.workspace.clear(sums);
  }

  /** Its variances go by the weights as they stand. It uses up the term's tables. */
  summarise(): TermPosterior {
    const { workspace, groupSums, term, coverage, kept } = this;
    const sweeps = kept.variances.length;
    const variance = sumOf(kept.variances) / sweeps;
    const means = takeScaled(workspace, this.meanSums, 1 / sweeps);
    const { totals } = groupSums;
    groupSums.weigh();

    const offset = coverage === 1 && isIntercept(term) ? kept.offset / sweeps : 0;
    // Well-liked items get the most ratings, so a rating of a new item is most like a rating of any.
    const blank = term.by.join() === PAIR[ITEM] ? Math.fround(offset) : 0;
    for (let group = 0; blank !== 0 && group < means.length; group++) if (totals[group] === 0) means[group] = blank;

    const [precisions, variances] = [workspace.floats(kept.precisions), workspace.floats(kept.variances)];
    workspace.run("sumVariances", this.blocks, { totals, sweeps, precisions, variances });
    const varianceRatios = tableOf(takeScaled(workspace, totals, 1 / (variance * sweeps)), 1);
    return {
      term,
      means: tableOf(means, blank),
      varianceRatios,
      covariance: Float64Array.of(variance),
      variance,
      coverage,
      offset,
    };
  }
}
