import { type Run, stepOf } from "@ctxrec/core";
import { groupRows, ITEM, USER } from "@ctxrec/data";
import { fillNormal, groupChunks, paddedWidth, type Workspace, withWorkspace } from "@ctxrec/kernels";
import { codingOf, deriveSeed, dotRows, validationSplit } from "@ctxrec/stats";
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
const MOST_VALIDATION = 50_000;

/** The pairs as the users, or the items, see them. */
function sideOf(workspace: Workspace, data: PairResiduals, dimension: number, width: number) {
  const { codes, count } = codingOf(data.pairs, dimension);
  const { offsets, rows } = groupRows(codes, count);
  const others = data.pairs.codes[dimension === USER ? ITEM : USER];
  const featureRows = workspace.ints(rows.length);
  const targets = workspace.floats(rows.length);
  const weights = workspace.floats(rows.length);
  const spread = Math.sqrt(data.biases.noise);
  return {
    chunks: groupChunks(offsets, width ** 2, width ** 3 / 3),
    columns: { offsets: workspace.ints(offsets), featureRows, targets, weights },
    vectors: workspace.floats(count * width),
    /** Loads every pair but those marked as held out. */
    load(held: Uint8Array) {
      for (let unit = 0; unit < rows.length; unit++) {
        const pair = rows[unit];
        featureRows[unit] = others[pair];
        weights[unit] = held[pair] ? 0 : (data.weights?.[pair] ?? 1);
        targets[unit] = (weights[unit] * data.residuals[pair]) / spread;
      }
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

  holdOut(rows: Int32Array): void {
    const held = new Uint8Array(this.data.pairs.size);
    for (const row of rows) held[row] = 1;
    for (const side of this.sides) side.load(held);
  }

  async fit(penalty: number, run: Run): Promise<void> {
    const { workspace, width, precision, sides, settings } = this;
    const start = sides[ITEM].vectors;
    fillNormal(workspace, start, deriveSeed(run.seed, "mf") | 0);
    // A column that starts at zero stays there, so any number of factors fits in the padded width.
    for (let k = 0; k < start.length; k++) start[k] *= k % width < settings.factors ? 0.1 : 0;
    for (let k = 0; k < width; k++) precision[k * width + k] = penalty * PRIOR_RATINGS;
    for (let sweep = 0; sweep < settings.sweeps; sweep++) {
      await run.tick(sweep / settings.sweeps);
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
async function tune(solver: Solver, data: PairResiduals, run: Run): Promise<{ penalty: number; trust: number }> {
  const share = Math.min(0.2, MOST_VALIDATION / data.pairs.size);
  const { validation } = validationSplit(data.pairs, { seed: run.seed, share });
  solver.holdOut(validation);
  let steps = 0;
  async function attempt(penalty: number) {
    await solver.fit(penalty, stepOf(run, steps / MOST_STEPS, ++steps / MOST_STEPS));
    return { penalty, ...solver.validate(validation) };
  }
  const first = await attempt(firstPenalty(data));
  let best = first;
  for (const step of [1 / PENALTY_STEP, PENALTY_STEP]) {
    while (steps < MOST_STEPS) {
      const next = await attempt(best.penalty * step);
      if (next.gain <= best.gain) break;
      best = next;
    }
    if (best !== first) break;
  }
  return best;
}

/** User and item factors. Their products, times `scale`, estimate the residuals. */
export function factorise(data: PairResiduals, settings: Settings, run: Run) {
  const work = 20 * data.pairs.size * paddedWidth(settings.factors) ** 2;
  return withWorkspace({ threads: run.threads, work }, async (workspace) => {
    const solver = new Solver(workspace, data, settings);
    const { penalty, trust } = settings.penalty
      ? { penalty: settings.penalty, trust: 1 }
      : await tune(solver, data, stepOf(run, 0, 0.75));
    solver.holdOut(new Int32Array());
    await solver.fit(penalty, stepOf(run, 0.75, 1));
    const tables = solver.sides.map(({ vectors }) => vectors.slice());
    return { penalty, tables, scale: trust * Math.sqrt(data.biases.noise) };
  });
}
