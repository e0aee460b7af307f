import type { Run } from "@ctxrec/core";
import { addProduct, createMatrix, type Matrix, type Workspace } from "@ctxrec/kernels";
import { invertSymmetric } from "@ctxrec/stats/internal";

/** The size of a matrix to invert must be a multiple of this. */
export const BLOCK = 32;

/** Gauss-Jordan elimination by blocks, in place, so that nearly all the work is one matrix product for each. */
export async function invert(workspace: Workspace, matrix: Matrix, run: Run): Promise<void> {
  const { data, width: size } = matrix;
  const pivot = createMatrix(workspace, BLOCK, BLOCK);
  const columns = createMatrix(workspace, size, BLOCK);
  const rows = createMatrix(workspace, BLOCK, size);
  const scaled = createMatrix(workspace, BLOCK, size);
  const block = new Float64Array(BLOCK * BLOCK);
  for (let p = 0; p < size; p += BLOCK) {
    await run.tick(p / size);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < BLOCK; j++) {
        columns.data[i * BLOCK + j] = -data[i * size + p + j];
        data[i * size + p + j] = Number(i === p + j);
      }
    }
    for (let k = 0; k < block.length; k++) block[k] = -columns.data[p * BLOCK + k];
    pivot.data.set(invertSymmetric(block, BLOCK));
    rows.data.set(data.subarray(p * size, (p + BLOCK) * size));
    scaled.data.fill(0);
    addProduct(workspace, scaled, pivot, rows);
    addProduct(workspace, matrix, columns, scaled);
    data.set(scaled.data, p * size);
  }
}
