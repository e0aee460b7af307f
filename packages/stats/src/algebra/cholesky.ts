// Small symmetric systems, row-major, of `size` × `size`. Large ones, and many at once, belong to the kernels.

/** The lower L with LL' = A, from A's lower half. A column that adds under `tolerance` of its size to the earlier ones stays zero. */
export function cholesky(matrix: ArrayLike<number>, size: number, tolerance = 1e-12): Float64Array {
  const lower = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let sum = matrix[i * size + j];
      for (let k = 0; k < j; k++) sum -= lower[i * size + k] * lower[j * size + k];
      if (j < i) lower[i * size + j] = lower[j * size + j] && sum / lower[j * size + j];
      else if (sum > tolerance * matrix[i * size + i]) lower[i * size + i] = Math.sqrt(sum);
    }
  }
  return lower;
}

/** Turns b, in place, into the x with LL'x = b. A zero column of L gets 0. */
export function solveCholesky(lower: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  for (let i = 0; i < size; i++) {
    for (let k = 0; k < i; k++) vector[i] -= lower[i * size + k] * vector[k];
    vector[i] = lower[i * size + i] && vector[i] / lower[i * size + i];
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let k = i + 1; k < size; k++) vector[i] -= lower[k * size + i] * vector[k];
    vector[i] = lower[i * size + i] && vector[i] / lower[i * size + i];
  }
  return vector;
}

/** The inverse of a positive definite matrix. */
export function invertSymmetric(matrix: ArrayLike<number>, size: number): Float64Array {
  const lower = cholesky(matrix, size);
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) solveCholesky(lower, inverse.subarray(i * size, (i + 1) * size).fill(1, i, i + 1));
  return inverse;
}
