import type { Csr } from "@ctxrec/data";
import { countCodes, runningTotals } from "@ctxrec/data/internal";
import type { Workspace } from "@ctxrec/kernels";

export type Sparse = Csr & { readonly weights?: Float32Array };

function deal({ offsets, indices, weights }: Sparse, next: Int32Array, into: Sparse): void {
  const { indices: rows, weights: moved } = into;
  for (let row = 0; row + 1 < offsets.length; row++) {
    for (let k = offsets[row], end = offsets[row + 1]; k < end; k++) {
      const at = next[indices[k]]++;
      rows[at] = row;
      if (weights && moved) moved[at] = weights[k];
    }
  }
}

/** A sparse matrix by columns, each with its rows ascending, where the kernels can read it. */
export function transposeInto<T extends Sparse>(workspace: Workspace, matrix: T, columns: number): T {
  const offsets = runningTotals(countCodes(matrix.indices, columns));
  const { length } = matrix.indices;
  const turned = {
    ...matrix,
    offsets: workspace.ints(offsets),
    indices: workspace.ints(length),
    ...(matrix.weights && { weights: workspace.floats(length) }),
  };
  deal(matrix, offsets, turned);
  return turned;
}
