import { USER } from "@ctxrec/data";
import { blocksOf } from "@ctxrec/kernels";
import { dimensionsOf } from "../design/catalogue";
import type { Design } from "../design/design";
import { featureColumns } from "../design/features";
import type { TermPosterior } from "../posterior";
import { formulaOf, isIntercept, type Term } from "../terms/term";
import { T } from "../tuning";
import { type Residuals, Tally } from "./residuals";
import { type Block, partOf, type Sweep } from "./sweep";

/** The mean of the exponential prior on a term's standard deviation. */
export const PRIOR_SPREAD = T("prior", 0.15);
export const FIXED_VARIANCE = 25;
const LEAST_LOG_VARIANCE = -20;

/** A term with one coefficient for each group. */
export class ScalarTerm implements Block {
  readonly parts;
  readonly effects: Float32Array;
  /** Set by whoever explains the effects from side information. */
  priorMeans: Float32Array | null = null;
  variance: number;
  private readonly tally: Tally;
  private readonly blocks: number[];
  private readonly meanSums: Float32Array;
  private readonly varianceSums: Float32Array;
  private readonly out: Float64Array;
  private readonly coverage: number;
  /** The groups that have rows, and the mean of their effects. */
  private readonly active: number;
  private drift = 0;
  private readonly kept = { count: 0, variance: 0 };

  constructor(
    design: Design,
    private readonly residuals: Residuals,
    private readonly term: Term,
  ) {
    const { workspace, catalogue, encodings, data } = design;
    const groups = design.groupsOf(term.by);
    const feature = isIntercept(term) ? null : workspace.floats(featureColumns(catalogue, encodings, term, data)[0]);
    this.parts = [partOf(formulaOf(term), dimensionsOf(catalogue, term))];
    this.tally = new Tally(residuals, groups, term.by[0] === design.nameOf(USER), feature);
    this.effects = workspace.floats(groups.count);
    this.meanSums = workspace.floats(groups.count);
    this.varianceSums = workspace.floats(groups.count);
    this.blocks = blocksOf(this.effects, 150);
    this.out = workspace.doubles(3 * this.blocks.length);
    this.variance = term.by.length > 0 ? PRIOR_SPREAD ** 2 : FIXED_VARIANCE;
    const { rows, active } = design.censusOf(term.by);
    this.coverage = rows / data.size;
    this.active = active;
  }

  private totalsOfChunks(): number[] {
    const totals = [0, 0, 0];
    for (let k = 0; k < 3 * (this.blocks.length - 1); k++) totals[k % 3] += this.out[k];
    return totals;
  }

  private groupArguments(variance: number) {
    const { tally, effects, priorMeans, out } = this;
    return {
      sums: tally.sums,
      totals: tally.totals,
      effects,
      priorMeans,
      precision: this.residuals.precision,
      variance,
      out,
    };
  }

  /** The log posterior at a log variance, and the normal that a scoring step from there leads to. */
  private scoringStep(at: number) {
    this.residuals.workspace.run("varianceEvidence", this.blocks, this.groupArguments(Math.exp(at)));
    const [likelihood, slope, information] = this.totalsOfChunks();
    const penalty = Math.exp(at / 2) / PRIOR_SPREAD;
    const curvature = information + penalty / 4 + 0.3;
    const step = Math.max(-2, Math.min(2, (slope + 0.5 - penalty / 2) / curvature));
    return { logPosterior: likelihood + at / 2 - penalty, mean: at + step, spread: curvature ** -0.5 };
  }

  /** A Metropolis step with the effects integrated out, since plain Gibbs sticks near zero. Early sweeps just climb. */
  private drawVariance(sweep: Sweep): void {
    const from = Math.log(this.variance);
    const forth = this.scoringStep(from);
    if (sweep.index < sweep.burnIn / 2) {
      this.variance = Math.exp(Math.max(forth.mean, -12));
      return;
    }
    const jump = sweep.random.normal();
    const to = forth.mean + forth.spread * jump;
    if (to < LEAST_LOG_VARIANCE) return;
    const back = this.scoringStep(to);
    const proposals = (jump ** 2 - ((from - back.mean) / back.spread) ** 2) / 2 + Math.log(forth.spread / back.spread);
    if (sweep.accepts(back.logPosterior - forth.logPosterior + proposals)) this.variance = Math.exp(to);
  }

  /** Whether every row has one of its effects, so that they can trade a constant with the intercept. */
  get carriesIntercept(): boolean {
    return this.coverage === 1 && isIntercept(this.term) && this.term.by.length > 0;
  }

  draw(sweep: Sweep): void {
    const { residuals, tally, kept } = this;
    tally.collect();
    if (this.term.by.length > 0) this.drawVariance(sweep);
    const shift = this.carriesIntercept
      ? this.drift + sweep.random.normal() * Math.sqrt(this.variance / this.active)
      : 0;
    residuals.intercept += shift;
    residuals.workspace.run("drawEffects", this.blocks, {
      ...this.groupArguments(this.variance),
      shift,
      noise: 1,
      key: sweep.key(),
      changes: tally.changes,
      meanSums: sweep.kept ? this.meanSums : null,
      varianceSums: this.varianceSums,
    });
    tally.spread();

    const [first, second, gaps] = this.totalsOfChunks();
    const { length } = residuals.values;
    this.drift = gaps / this.active;
    this.parts[0].variance = Math.max(0, second / length - (isIntercept(this.term) ? (first / length) ** 2 : 0));
    this.parts[0].spread = Math.sqrt(this.variance);
    if (!sweep.kept) return;
    kept.count++;
    kept.variance += this.variance;
  }

  summarise(): TermPosterior {
    const { term, coverage, kept } = this;
    const variance = kept.variance / kept.count;
    const means = new Float32Array(this.effects.length);
    const doubts = new Float32Array(means.length);
    for (let group = 0; group < means.length; group++) {
      means[group] = this.meanSums[group] / kept.count;
      doubts[group] = this.varianceSums[group] / kept.variance;
    }
    return { term, width: 1, means, doubts, covariance: Float64Array.of(variance), variance, coverage };
  }
}
