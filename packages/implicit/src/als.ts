// Implicit alternating least squares (Hu, Koren and Volinsky 2008), with a ridge that grows with each member's events.
import type { Run } from "@ctxrec/core";
import { ITEM, USER } from "@ctxrec/data";
import { createMatrix, crossProduct, fillNormal, groupChunks, paddedWidth, type Workspace } from "@ctxrec/kernels";
import { deriveSeed, LeastSquares, type Matrix, transpose } from "@ctxrec/stats";
import { strengthOf } from "./log";

export interface AlsSettings {
  readonly factors: number;
  readonly confidence: number;
  readonly penalty: number;
  readonly sweeps: number;
}

/** How a count becomes a weight, and a number of events a ridge. */
type Weighting = { readonly confidence: number; readonly typical: number; readonly ridge: number };

export type Factors = Weighting & {
  readonly width: number;
  /** The users' factors, then the items'. */
  readonly tables: readonly Float32Array[];
  /** For a user, then an item: what the pairs that never met add to its normal equations. */
  readonly precisions: readonly Float32Array[];
};

/** What a pair that met weighs beyond one that did not. */
const extraWeight = ({ confidence, typical }: Weighting, count: number) => confidence * strengthOf(count, typical);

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

export async function fitFactors(
  workspace: Workspace,
  counts: Matrix,
  items: number,
  settings: AlsSettings & { readonly typical: number },
  run: Run,
): Promise<Factors> {
  const { factors, confidence, sweeps, typical } = settings;
  const free = workspace.mark();
  const width = paddedWidth(factors);
  const matrices = [counts, transpose(counts, items)];
  const [byUser, byItem] = matrices.map(shapeOf);
  // Factors die below a singular value of penalty × √(users × items), which this sets by that of a random log.
  const penalty =
    (settings.penalty * confidence * (byUser.edge + byItem.edge)) / Math.sqrt(byUser.active * byItem.active);
  const weighting = { confidence, typical, ridge: penalty * confidence };
  const sides = matrices.map((matrix) => sideOf(workspace, matrix, width, weighting));
  const start = sides[ITEM].table.data;
  fillNormal(workspace, start, deriveSeed(run.seed, "als") | 0);
  for (let k = 0; k < start.length; k++) start[k] *= k % width < factors ? 0.1 : 0;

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
    solve(USER);
  }
  const tables = sides.map(({ table }) => table.data.slice());
  const precisions = sides.map(({ precision }) => precision.slice());
  free();
  return { ...weighting, width, tables, precisions };
}

/** Solves one member's factors again, in place, from its row of `counts`. With an empty row they become zero. */
export function refitMember(factors: Factors, dimension: number, member: number, counts: Matrix): void {
  const { width, tables, precisions, ridge } = factors;
  const [from, to] = counts.offsets.subarray(member, member + 2);
  const equations = new LeastSquares(width, ridge * (to - from), precisions[dimension]);
  for (let k = from; k < to; k++) {
    const weight = extraWeight(factors, counts.values[k]);
    equations.add(tables[1 - dimension], counts.indices[k] * width, weight, 1 + weight);
  }
  tables[dimension].set(equations.solve(), member * width);
}
