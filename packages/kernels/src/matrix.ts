import { evenChunks } from "./workspace/chunks";
import type { Workspace } from "./workspace/workspace";

/** Row-major. The width is a multiple of 8, and `data` is followed by zero rows up to a multiple of 4. */
export interface Matrix {
  readonly height: number;
  readonly width: number;
  readonly data: Float32Array;
}

export function createMatrix(
  workspace: Workspace,
  height: number,
  width: number,
  contents?: ArrayLike<number>,
): Matrix {
  const data = workspace.floats(Math.ceil(height / 4) * 4 * width).subarray(0, height * width);
  if (contents) data.set(contents);
  return { height, width, data };
}

/** C += AB. */
export function addProduct(workspace: Workspace, c: Matrix, a: Matrix, b: Matrix): void {
  const chunks = evenChunks(Math.ceil(a.height / 4), 4 * a.width * b.width);
  workspace.run("multiply", chunks, { a: a.data, aWidth: a.width, b: b.data, bWidth: b.width, c: c.data });
}

/** A chunk of fewer rows costs more in its own copy of the product than in arithmetic. */
const FEWEST_ROWS = 128;

/** A'B, outside the workspace. */
export function crossProduct(workspace: Workspace, a: Matrix, b: Matrix): Float64Array {
  const free = workspace.mark();
  const stride = a.width * b.width;
  const chunks = evenChunks(a.height, stride / 4, Math.min(8, Math.ceil(a.height / FEWEST_ROWS)));
  const count = chunks.length - 1;
  const partials = workspace.floats(stride * count);
  workspace.run("crossProduct", chunks, { a: a.data, aWidth: a.width, b: b.data, bWidth: b.width, partials });
  if (count > 1) workspace.run("mergeLanes", [0, stride / 4], { sums: partials, stride, count, out: partials });
  const product = new Float64Array(partials.subarray(0, stride));
  free();
  return product;
}

/** Chunks for a kernel that takes an array in blocks of four numbers. */
export const blocksOf = (array: Float32Array, cost: number) => evenChunks(Math.ceil(array.length / 4), cost);

/** out = x·A + y·B. Each array must be whole, or a multiple of 4 long. */
export function combine(
  workspace: Workspace,
  out: Float32Array,
  x: number,
  a: Float32Array,
  y: number,
  b: Float32Array,
): void {
  workspace.run("combine", blocksOf(out, 8), { x, a, y, b, out });
}

/** Standard normal draws from the stream `key`, a 32-bit integer. */
export function fillNormal(workspace: Workspace, out: Float32Array, key: number): void {
  workspace.run("fillNormal", blocksOf(out, 100), { key, out });
}

/** Scales a table that the job is done with, and gives it in memory that outlasts the workspace. */
export function takeScaled(workspace: Workspace, table: Float32Array, scale: number): Float32Array {
  combine(workspace, table, scale, table, 0, table);
  return workspace.isOutside(table) ? table : table.slice();
}
