// Implicit alternating least squares (Hu, Koren and Volinsky 2008). Over all users u and items i it minimises
//
//   Σ (1 + c_ui) (p_ui − x_u·y_i)²  +  Σ λ_u |x_u|²  +  Σ λ_i |y_i|²
//
// where p is 1 for a choice and else 0, c is the confidence times the choice's strength, and each λ grows with the
// member's choices (Rendle and others 2022).
import type { Run } from "@ctxrec/core";
import { type Csr, ITEM, USER } from "@ctxrec/data";
import { combine, createMatrix, crossProduct, fillNormal, groupChunks, type Workspace } from "@ctxrec/kernels";
import { createFoldIn, type FoldIn, paddedWidth } from "@ctxrec/kernels/internal";
import { deriveSeed, type Matrix } from "@ctxrec/stats";
import { type Saturation, strengthsOf } from "../../events/choices";
import { invert } from "./invert";
import { transposeInto } from "./transpose";

export interface AlsSettings {
  readonly factors: number;
  readonly confidence: number;
  readonly penalty: number;
  readonly sweeps: number;
}

/** How a count becomes a weight, and a number of events a ridge. */
type Weighting = Saturation & { readonly confidence: number; readonly ridge: number };

export type Factors = Weighting & {
  readonly width: number;
  /** The users' factors, then the items'. */
  readonly tables: readonly Float32Array[];
  /** What the items that a user never chose add to the user's normal equations. */
  readonly precision: Float32Array;
};

/** Steps of conjugate gradients for a member in each sweep, and for the users at the end, so that a fold-in agrees. */
const STEPS = 2;
const LAST_STEPS = 3;

/** Each user's items, and what each of those pairs weighs beyond one that did not meet. */
function pairsIn(workspace: Workspace, { offsets, indices, values }: Matrix, settings: AlsSettings & Saturation) {
  const weights = strengthsOf(values, settings, workspace.floats(values.length));
  combine(workspace, weights, settings.confidence, weights, 0, weights);
  return { offsets: workspace.ints(offsets), indices: workspace.ints(indices), weights };
}

/** The number of rows in use, and the square root of the length of the row that a typical pair is in. */
function shapeOf({ offsets, indices }: Csr): { active: number; edge: number } {
  const lengths = offsets.subarray(1).map((end, row) => end - offsets[row]);
  const squares = lengths.reduce((sum, length) => sum + length * length, 0);
  return { active: lengths.filter(Boolean).length || 1, edge: Math.sqrt(squares / indices.length) || 1 };
}

/** The items' factors come from `audiences`, and at the last the users' from their `choices` alone. */
export async function fitFactors(
  workspace: Workspace,
  { audiences, choices }: { audiences: Matrix; choices: Matrix },
  items: number,
  settings: AlsSettings & Saturation,
  run: Run,
  warm?: Factors,
): Promise<Factors> {
  const { factors, confidence, sweeps, typical, ceiling } = settings;
  const width = paddedWidth(factors);
  const tables = [audiences.offsets.length - 1, items].map((height) => createMatrix(workspace, height, width));
  const [precision, preconditioner] = [0, 1].map(() => workspace.floats(width * width));
  const freePairs = workspace.mark();
  const sides = [pairsIn(workspace, audiences, settings)];
  sides.push(transposeInto(workspace, sides[USER], items));
  const shapes = sides.map(shapeOf);
  const [byUser, byItem] = shapes;
  // The ridge removes singular values under penalty × √(users × items). This scales that by the largest singular value of
  // a random log with the same degrees, so that the option means the same for any shape of data.
  const penalty =
    (settings.penalty * confidence * (byUser.edge + byItem.edge)) / Math.sqrt(byUser.active * byItem.active);
  const ridge = penalty * confidence;
  const start = tables[ITEM].data;
  if (warm) for (const side of [USER, ITEM]) tables[side].data.set(warm.tables[side]);
  else {
    fillNormal(workspace, start, deriveSeed(run.seed, "als") | 0);
    for (let k = 0; k < start.length; k++) start[k] *= k % width < factors ? 0.1 : 0;
  }

  async function refine(side: number, steps: number) {
    const [pairs, partners] = [sides[side], tables[1 - side]];
    const gram = crossProduct(workspace, partners, partners);
    const [floor, usual] = [penalty * shapes[1 - side].active, pairs.indices.length / shapes[side].active];
    const plusDiagonal = (scale: number, added: number) =>
      gram.map((sum, k) => scale * sum + (k % (width + 1) === 0 ? added : 0));
    precision.set(plusDiagonal(1, floor));
    const typical = plusDiagonal(1 + (confidence * usual) / shapes[1 - side].active, floor + ridge * usual);
    await invert(workspace, typical, width, preconditioner);
    workspace.run("refineFactors", groupChunks(pairs.offsets, 4 * width * steps, 4 * width ** 2 * steps), {
      ...{ ...pairs, width, precision, ridge, preconditioner, steps },
      partners: partners.data,
      factors: tables[side].data,
    });
  }

  for (let sweep = 0; sweep < sweeps; sweep++) {
    await run.tick(sweep / sweeps);
    // The first partners are noise, or have hardly moved, and are not worth a close fit.
    await refine(USER, sweep === 0 ? 1 : STEPS);
    await refine(ITEM, sweep === 0 && !warm ? 1 : STEPS);
  }
  if (choices !== audiences) {
    freePairs();
    sides[USER] = pairsIn(workspace, choices, settings);
  }
  await refine(USER, LAST_STEPS);
  const fitted = tables.map(({ data }) => data.slice());
  return { confidence, typical, ceiling, ridge, width, tables: fitted, precision: precision.slice() };
}

const solvers = new WeakMap<Float32Array, FoldIn>();

/** The factors of a user with these choices, each of the given strength. With none they are zero. */
export function foldIn(factors: Factors, items: Int32Array, strengths: Float32Array): Float32Array {
  const { width, tables, precision, ridge, confidence } = factors;
  let solver = solvers.get(precision);
  if (!solver || solver.room < items.length) solver = createFoldIn(precision, width, 2 * items.length + 256);
  solvers.set(precision, solver);
  let count = 0;
  for (let k = 0; k < items.length; k++) {
    if (items[k] * width >= tables[ITEM].length) continue;
    solver.partners.set(tables[ITEM].subarray(items[k] * width, (items[k] + 1) * width), count * width);
    solver.weights[count++] = confidence * strengths[k];
  }
  return solver.solve(count, ridge * (items.length / count));
}
