import type { Run } from "@ctxrec/core";
import { evenChunks, type Workspace } from "@ctxrec/kernels";

/** The kernels of `assembly/ranker/ease.ts` sweep this many pivots at a time. */
const BLOCK = 32;

/** The size of the matrix that holds one of this size. */
export const paddedSize = (size: number): number => Math.ceil(size / BLOCK) * BLOCK;

/** Bounds of even work over the panels of a lower triangle. */
export function triangleChunks(size: number): number[] {
  const panels = size / 8;
  return [...new Set(evenChunks(panels, size * BLOCK, 16).map((bound) => Math.round(Math.sqrt(bound * panels))))];
}

/** Turns the lower triangle of a positive definite matrix into that of minus its inverse. */
export async function sweep(workspace: Workspace, matrix: Float32Array, size: number, run?: Run): Promise<void> {
  const [block, columns, scaled] = [BLOCK, size, size].map((height) => workspace.floats(height * BLOCK));
  const [panels, triangle] = [evenChunks(size / 8, 16 * BLOCK ** 2, 4), triangleChunks(size)];
  for (let first = 0; first < size; first += BLOCK) {
    await run?.tick(first / size);
    workspace.run("sweepBlock", [first, first + BLOCK], { size, matrix, block });
    workspace.run("sweepColumns", panels, { first, size, matrix, block, columns, scaled });
    workspace.run("sweepRest", triangle, { size, matrix, columns, scaled });
  }
}

/** Writes the inverse of a small positive definite matrix to `into`. */
export async function invert(
  workspace: Workspace,
  given: Float64Array,
  width: number,
  into: Float32Array,
): Promise<void> {
  const free = workspace.mark();
  const size = paddedSize(width);
  const matrix = workspace.floats(size * size);
  for (let i = 0; i < size; i++) {
    if (i < width) matrix.set(given.subarray(i * width, (i + 1) * width), i * size);
    else matrix[i * size + i] = 1;
  }
  await sweep(workspace, matrix, size);
  for (let i = 0; i < width; i++)
    for (let j = 0; j <= i; j++) into[i * width + j] = into[j * width + i] = -matrix[i * size + j];
  free();
}
