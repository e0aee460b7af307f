// Alternating least squares with a ridge that grows with the ratings (Zhou, Wilkinson, Schreiber and Pan 2008). On
// standardised residuals z it minimises Σ w (z − x_u · y_i)² + penalty · Σ (n + 20) |x or y|², over users and items.
// The constants below were set by hand, on the development sets of docs/results.md.
import type { Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { ITEM, USER } from "@ctxrec/data";
import { gather, placeRows, scatter } from "@ctxrec/data/internal";
import { fillNormal, groupChunks, type Workspace, withWorkspace } from "@ctxrec/kernels";
import { paddedWidth } from "@ctxrec/kernels/internal";
import { deriveSeed, validationSplit } from "@ctxrec/stats";
import { codingOf, dotRows } from "@ctxrec/stats/internal";
import type { PairResiduals } from "../pairs";

export interface Settings {
  readonly factors: number;
  readonly penalty?: number;
  readonly sweeps: number;
}

/** A member's ridge is the penalty times its number of ratings plus this, so that thin evidence shrinks harder. */
export const PRIOR_RATINGS = 20;

const PENALTY_STEP = 1.3;
const MOST_STEPS = 6;
/** From this many pairs on, a third of the sweeps from a like fit do as well as all of them from a random start. */
const WARM_PAIRS = 5000;
const MOST_VALIDATION = 50_000;

function weigh(weights: Float32Array, targets: Float32Array, sd: number): void {
  for (let unit = 0; unit < targets.length; unit++) targets[unit] *= weights[unit] / sd;
}

/** The pairs as the users, or the items, see them. */
function sideOf(workspace: Workspace, data: PairResiduals, dimension: number, width: number) {
  const { pairs, residuals, biases } = data;
  const coding = codingOf(pairs, dimension);
  const { offsets, places } = placeRows(coding);
  const featureRows = scatter(pairs.codes[dimension === USER ? ITEM : USER], places, workspace.ints(pairs.size));
  const targets = scatter(residuals, places, workspace.floats(pairs.size));
  const weights = workspace.floats(pairs.size).fill(1);
  if (data.weights) scatter(data.weights, places, weights);
  weigh(weights, targets, Math.sqrt(biases.noise));
  return {
    chunks: groupChunks(offsets, width ** 2, width ** 3 / 3),
    columns: { offsets: workspace.ints(offsets), featureRows, targets, weights },
    vectors: workspace.floats(coding.count * width),
    /** Takes some pairs out, and returns the function that puts them back. */
    holdOut(rows: Int32Array): () => void {
      const units = gather(places, rows, rows.slice());
      const kept = [targets, weights].map((column) => gather(column, units, new Float32Array(units.length)));
      for (const unit of units) targets[unit] = weights[unit] = 0;
      return () => [targets, weights].map((column, k) => scatter(kept[k], units, column));
    },
  };
}

/** Alternating least squares on standardised residuals. */
class Solver {
  readonly sides: ReturnType<typeof sideOf>[];
  private readonly precision: Float32Array;
  private readonly width: number;

  constructor(
    private readonly workspace: Workspace,
    private readonly data: PairResiduals,
    private readonly settings: Settings,
  ) {
    const width = paddedWidth(settings.factors);
    this.width = width;
    this.sides = [USER, ITEM].map((dimension) => sideOf(workspace, data, dimension, width));
    this.precision = workspace.floats(width * width);
  }

  private randomise(seed: number): void {
    const { workspace, width, settings } = this;
    const start = this.sides[ITEM].vectors;
    fillNormal(workspace, start, deriveSeed(seed, "mf") | 0);
    // A column that starts at zero stays there, so any number of factors fits in the padded width.
    for (let k = 0; k < start.length; k++) start[k] *= k % width < settings.factors ? 0.1 : 0;
  }

  /** `items` are the items' factors from a like fit. */
  async fit(penalty: number, run: Run, items?: Float32Array): Promise<void> {
    const { workspace, width, precision, sides, settings } = this;
    const warm = items && this.data.pairs.size >= WARM_PAIRS;
    const sweeps = Math.ceil(settings.sweeps / (warm ? 3 : 1));
    if (warm) sides[ITEM].vectors.set(items);
    else this.randomise(run.seed);
    for (let k = 0; k < width; k++) precision[k * width + k] = penalty * PRIOR_RATINGS;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      await run.tick(sweep / sweeps);
      sides.forEach(({ chunks, columns, vectors }, k) => {
        const tables = { features: sides[1 - k].vectors, coefficients: vectors };
        workspace.run("solveGroups", chunks, { width, precision, ridge: penalty, ...columns, ...tables });
      });
    }
  }

  /** Regresses some pairs' residuals on the factors' estimates: the slope, at most 1, and the squared error it saves. */
  validate(rows: Int32Array): { trust: number; gain: number } {
    const { pairs, residuals, weights, biases } = this.data;
    const [users, items] = this.sides.map(({ vectors }) => vectors);
    let products = 0;
    let squares = 0;
    for (const row of rows) {
      const fit = dotRows(users, pairs.codes[USER][row], items, pairs.codes[ITEM][row], this.width);
      const weight = weights?.[row] ?? 1;
      products += (weight * fit * residuals[row]) / Math.sqrt(biases.noise);
      squares += weight * fit * fit;
    }
    const trust = Math.min(1, Math.max(0, products / (squares + 1)));
    return { trust, gain: trust * (2 * products - trust * squares) };
  }
}

/** A little under the penalty at which factors of pure noise die, the largest singular value of the scaled noise matrix. */
function firstPenalty({ pairs, biases }: PairResiduals): number {
  const [users, items] = biases.dimensions.map(
    ({ counts }) => PRIOR_RATINGS + counts.reduce((sum, count) => sum + count * count, 0) / pairs.size,
  );
  return 0.7 * (1 / Math.sqrt(users) + 1 / Math.sqrt(items));
}

/** Steps the penalty down, or else up, while the error on held-out pairs falls. */
async function tune(solver: Solver, data: PairResiduals, run: Run) {
  const share = Math.min(0.2, MOST_VALIDATION / data.pairs.size);
  const { validation } = validationSplit(data.pairs, { seed: run.seed, share });
  const restores = solver.sides.map((side) => side.holdOut(validation));
  let steps = 0;
  async function attempt(penalty: number, start?: Float32Array) {
    await solver.fit(penalty, stepOf(run, steps / MOST_STEPS, ++steps / MOST_STEPS), start);
    return { penalty, ...solver.validate(validation), items: solver.sides[ITEM].vectors.slice() };
  }
  const first = await attempt(firstPenalty(data));
  let best = first;
  for (const step of [1 / PENALTY_STEP, PENALTY_STEP]) {
    while (steps < MOST_STEPS) {
      const next = await attempt(best.penalty * step, best.items);
      if (next.gain <= best.gain) break;
      best = next;
    }
    if (best !== first) break;
  }
  for (const restore of restores) restore();
  return best;
}

/** User and item factors. Their products, times `scale`, estimate the residuals. */
export function factorise(data: PairResiduals, settings: Settings, run: Run) {
  const work = 12 * data.pairs.size * paddedWidth(settings.factors) ** 2;
  return withWorkspace({ threads: run.threads, work }, async (workspace) => {
    const solver = new Solver(workspace, data, settings);
    const { penalty, trust, items } = settings.penalty
      ? { penalty: settings.penalty, trust: 1, items: undefined }
      : await tune(solver, data, stepOf(run, 0, 0.85));
    await solver.fit(penalty, stepOf(run, items ? 0.85 : 0, 1), items);
    const tables = solver.sides.map(({ vectors }) => vectors.slice());
    return { penalty, tables, scale: trust * Math.sqrt(data.biases.noise) };
  });
}
