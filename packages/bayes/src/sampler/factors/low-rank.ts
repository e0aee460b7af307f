import { addProduct, createMatrix, crossProduct, fillNormal, type Matrix, type Workspace } from "@ctxrec/kernels";
import { cholesky } from "@ctxrec/stats";
import { inverseTransposed } from "../../small-matrix";

function product(workspace: Workspace, a: Matrix, contents: ArrayLike<number>, width: number): Matrix {
  const result = createMatrix(workspace, a.height, width);
  addProduct(workspace, result, a, createMatrix(workspace, a.width, width, contents));
  return result;
}

/** Cholesky QR. Single precision needs two rounds of it. */
function orthonormal(workspace: Workspace, a: Matrix): Matrix {
  const once = (m: Matrix) =>
    product(workspace, m, inverseTransposed(cholesky(crossProduct(workspace, m, m), m.width, 1e-5), m.width), m.width);
  return once(once(a));
}

/** Two matrices of `rank` columns whose product is close to left · right', by subspace iteration. */
export function compress(workspace: Workspace, left: Matrix, right: Matrix, rank: number, key: number): Matrix[] {
  if (left.width <= rank) return [left, right];
  const through = (outer: Matrix, inner: Matrix, basis: Matrix) =>
    product(workspace, outer, crossProduct(workspace, inner, basis), rank);
  const start = createMatrix(workspace, right.width, rank);
  fillNormal(workspace, start.data, key);
  const leftBasis = orthonormal(workspace, through(left, right, product(workspace, right, start.data, rank)));
  const rightBasis = orthonormal(workspace, through(right, left, leftBasis));
  return [through(left, right, rightBasis), rightBasis];
}
