// Implicit alternating least squares (Hu, Koren and Volinsky 2008). Over all users u and items i it minimises
//
//   Σ (1 + c_ui) (p_ui − x_u·y_i)²  +  Σ λ_u |x_u|²  +  Σ λ_i |y_i|²
//
// where p is 1 for a choice and else 0, c is the confidence times the choice's strength, and each λ grows with the
// member's choices (Rendle and others 2022).
import type { Run } from "@ctxrec/core";
import { ITEM, USER } from "@ctxrec/data";
import { createMatrix, crossProduct, fillNormal, groupChunks, type Workspace } from "@ctxrec/kernels";
import { paddedWidth } from "@ctxrec/kernels/internal";
import { deriveSeed, LeastSquares, type Matrix } from "@ctxrec/stats";
import { transpose } from "@ctxrec/stats/internal";
import { type Saturation, strengthOf } from "../../events/choices";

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

/** What a pair that met weighs beyond one that did not. */
const extraWeight = (weighting: Weighting, count: number) => weighting.confidence * strengthOf(count, weighting);

function sideOf(workspace: Workspace, { offsets, indices, values }: Matrix, width: number, weighting: Weighting) {
  const weights = workspace.floats(values.length);
  const targets = workspace.floats(values.length);
  for (let k = 0; k < values.length; k++) {
    weights[k] = extraWeight(weighting, values[k]);
    targets[k] = 1 + weights[k];
  }
  return {
    chunks: groupChunks(offsets, width ** 2, width ** 3 / 3),
    columns: { offsets: workspace.ints(offsets), featureRows: workspace.ints(indices), weights, targets },
    table: createMatrix(workspace, offsets.length - 1, width),
    precision: workspace.floats(width * width),
  };
}

/** The number of rows in use, and the square root of the length of the row that a typical pair is in. */
function shapeOf({ offsets, indices }: Matrix): { active: number; edge: number } {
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
  const free = workspace.mark();
  const width = paddedWidth(factors);
  const matrices = [audiences, transpose(audiences, items)];
  const [byUser, byItem] = matrices.map(shapeOf);
  // The ridge removes singular values under penalty × √(users × items). This scales that by the largest singular value of
  // a random log with the same degrees, so that the option means the same for any shape of data.
  const penalty =
    (settings.penalty * confidence * (byUser.edge + byItem.edge)) / Math.sqrt(byUser.active * byItem.active);
  const weighting = { confidence, typical, ceiling, ridge: penalty * confidence };
  const sides = matrices.map((matrix) => sideOf(workspace, matrix, width, weighting));
  const start = sides[ITEM].table.data;
  if (warm) start.set(warm.tables[ITEM]);
  else {
    fillNormal(workspace, start, deriveSeed(run.seed, "als") | 0);
    for (let k = 0; k < start.length; k++) start[k] *= k % width < factors ? 0.1 : 0;
  }

  function solve(dimension: number) {
    const { chunks, columns, table, precision } = sides[dimension];
    const other = sides[1 - dimension];
    precision.set(crossProduct(workspace, other.table, other.table));
    for (let k = 0; k < width; k++) precision[k * width + k] += penalty * (dimension === USER ? byItem : byUser).active;
    const tables = { features: other.table.data, coefficients: table.data };
    workspace.run("solveGroups", chunks, { width, precision, ridge: weighting.ridge, ...columns, ...tables });
  }

  solve(USER);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    await run.tick(sweep / sweeps);
    solve(ITEM);
    if (sweep === sweeps - 1 && choices !== audiences) sides[USER] = sideOf(workspace, choices, width, weighting);
    solve(USER);
  }
  const tables = sides.map(({ table }) => table.data.slice());
  const precision = sides[USER].precision.slice();
  free();
  return { ...weighting, width, tables, precision };
}

/** The factors of a user with these choices, each of the given strength. With none they are zero. */
export function foldIn(factors: Factors, items: Int32Array, strengths: Float32Array): Float32Array {
  const { width, tables, precision, ridge, confidence } = factors;
  if (items.length === 0) return new Float32Array(width);
  const equations = new LeastSquares(width, ridge * items.length, precision);
  for (let k = 0; k < items.length; k++) {
    const weight = confidence * strengths[k];
    if (items[k] * width < tables[ITEM].length) equations.add(tables[ITEM], items[k] * width, weight, 1 + weight);
  }
  return new Float32Array(equations.solve());
}
