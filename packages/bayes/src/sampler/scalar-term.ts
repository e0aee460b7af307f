import { USER } from "@ctxrec/data";
import { blocksOf, scaledCopy, type Workspace } from "@ctxrec/kernels";
import { dimensionsOf } from "../design/catalogue";
import type { Design } from "../design/design";
import { featureColumns } from "../design/features";
import type { TermPosterior } from "../posterior";

import { formulaOf, isIntercept, type Term } from "../terms/term";
import { type Residuals, Tally } from "./residuals";
import { type Block, partOf, type Sweep } from "./sweep";

/** Where the exponential prior on a term's standard deviation starts out with its mean. */
export const USUAL_SPREAD = 0.15;
export const FIXED_VARIANCE = 25;
const LEAST_LOG_VARIANCE = -20;

/** What the effects are drawn from: each group's total weight, and the precision of one unit of it. */
interface Evidence {
  readonly totals: Float32Array;
  readonly precision: number;
}

/** A term with one coefficient for each group. */
export class ScalarTerm implements Block {
  readonly parts;
  priorSpread = USUAL_SPREAD;
  private readonly workspace: Workspace;
  private readonly tally: Tally;
  private readonly effects: Float32Array;
  private variance: number;
  private readonly blocks: number[];
  private readonly meanSums: Float32Array;
  private readonly varianceSums: Float32Array;
  private readonly out: Float64Array;
  private readonly coverage: number;
  private readonly kept = { count: 0, variance: 0, offset: 0 };

  constructor(
    design: Design,
    private readonly residuals: Residuals,
    readonly term: Term,
  ) {
    const { workspace, catalogue, encodings, data } = design;
    const groups = design.groupsOf(term.by);
    const feature = isIntercept(term) ? null : workspace.floats(featureColumns(catalogue, encodings, term, data)[0]);
    this.workspace = workspace;
    this.parts = [partOf(formulaOf(term), dimensionsOf(catalogue, term))];
    this.tally = new Tally(residuals, groups, term.by[0] === design.nameOf(USER), feature);
    this.effects = workspace.floats(groups.count);
    this.meanSums = workspace.floats(groups.count);
    this.varianceSums = workspace.floats(groups.count);
    this.blocks = blocksOf(this.effects, 150);
    this.out = workspace.doubles(3 * this.blocks.length);
    this.variance = term.by.length > 0 ? USUAL_SPREAD ** 2 : FIXED_VARIANCE;
    this.coverage = design.censusOf(term.by).rows / data.size;
  }

  private totalsOfChunks(): number[] {
    const totals = [0, 0, 0];
    for (let k = 0; k < 3 * (this.blocks.length - 1); k++) totals[k % 3] += this.out[k];
    return totals;
  }

  /** The log posterior at a log variance, and the normal that a scoring step from there leads to. */
  private scoringStep({ totals, precision }: Evidence, at: number) {
    const { tally, effects, out } = this;
    this.workspace.run("varianceEvidence", this.blocks, {
      sums: tally.sums,
      totals,
      effects,
      precision,
      variance: Math.exp(at),
      out,
    });
    const [likelihood, slope, information] = this.totalsOfChunks();
    const penalty = Math.exp(at / 2) / this.priorSpread;
    const curvature = information + penalty / 4 + 0.3;
    const step = Math.max(-2, Math.min(2, (slope + 0.5 - penalty / 2) / curvature));
    return { logPosterior: likelihood + at / 2 - penalty, mean: at + step, spread: curvature ** -0.5 };
  }

  /** A Metropolis step with the effects integrated out, since plain Gibbs sticks near zero. */
  private drawVariance(evidence: Evidence, sweep: Sweep): void {
    const from = Math.log(this.variance);
    const forth = this.scoringStep(evidence, from);
    if (sweep.climbing) {
      this.variance = Math.exp(Math.max(forth.mean, LEAST_LOG_VARIANCE / 2));
      return;
    }
    const jump = sweep.random.normal();
    const to = forth.mean + forth.spread * jump;
    if (to < LEAST_LOG_VARIANCE) return;
    const back = this.scoringStep(evidence, to);
    const proposals = (jump ** 2 - ((from - back.mean) / back.spread) ** 2) / 2 + Math.log(forth.spread / back.spread);
    if (sweep.accepts(back.logPosterior - forth.logPosterior + proposals)) this.variance = Math.exp(to);
  }

  private drawEffects(evidence: Evidence, sweep: Sweep, meanSums: Float32Array | null): void {
    if (this.term.by.length > 0) this.drawVariance(evidence, sweep);
    const { tally, effects, variance, varianceSums, out } = this;
    const { sums, changes } = tally;
    const { totals, precision } = evidence;
    this.workspace.run("drawEffects", this.blocks, {
      sums,
      totals,
      effects,
      precision,
      variance,
      key: sweep.key(),
      changes,
      meanSums,
      varianceSums,
      out,
    });
  }

  draw(sweep: Sweep): void {
    const { residuals, tally, kept } = this;
    tally.collect();
    this.drawEffects(
      { totals: tally.totals, precision: residuals.precision },
      sweep,
      sweep.kept ? this.meanSums : null,
    );
    tally.spread();

    const [first, second] = this.totalsOfChunks();
    const { length } = residuals.values;
    this.parts[0].variance = Math.max(0, second / length - (isIntercept(this.term) ? (first / length) ** 2 : 0));
    this.parts[0].spread = Math.sqrt(this.variance);
    if (!sweep.kept) return;
    kept.count++;
    kept.variance += this.variance;
    kept.offset += first / length;
  }

  /**
   * Draws the effects again from those of a finer term, which give up what these gain, so the residuals do not change.
   * `parents` has the group here of each group there, and `totals` how many each group here holds.
   */
  trade(finer: ScalarTerm, parents: Int32Array, totals: Float32Array, sweep: Sweep): void {
    const { sums, changes } = this.tally;
    const all = [0, parents.length];
    this.workspace.run("sumByCode", all, { codes: parents, values: finer.effects, sums });
    this.drawEffects({ totals, precision: 1 / finer.variance }, sweep, null);
    this.workspace.run("subtractByCode", all, { codes: parents, changes, residuals: finer.effects });
  }

  summarise(): TermPosterior {
    const { term, coverage, kept } = this;
    const variance = kept.variance / kept.count;
    const means = scaledCopy(this.workspace, this.meanSums, 1 / kept.count);
    const doubts = scaledCopy(this.workspace, this.varianceSums, 1 / kept.variance);

    const offset = coverage === 1 && isIntercept(term) ? kept.offset / kept.count : 0;
    return { term, width: 1, means, doubts, covariance: Float64Array.of(variance), variance, coverage, offset };
  }
}
