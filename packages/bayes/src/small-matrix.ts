// Small dense matrices, row-major, of `size` × `size`. The tall ones belong to the kernels.

export function identity(size: number, diagonal = 1): Float64Array {
  const matrix = new Float64Array(size * size);
  for (let k = 0; k < size; k++) matrix[k * size + k] = diagonal;
  return matrix;
}

export function trace(matrix: Float64Array, size: number): number {
  let sum = 0;
  for (let k = 0; k < size; k++) sum += matrix[k * size + k];
  return sum;
}

/** The sum of the products of like entries. For symmetric matrices, that is the trace of AB. */
export function inner(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
  return sum;
}

/** sum += scale · matrix. */
export function addScaled(sum: Float64Array, scale: number, matrix: Float64Array): void {
  for (let k = 0; k < sum.length; k++) sum[k] += scale * matrix[k];
}

/** Cuts a matrix down, or pads it with zeros. One of the right size is not copied. */
export function resize(matrix: Float64Array, from: number, to: number): Float64Array {
  if (from === to) return matrix;
  const resized = new Float64Array(to * to);
  const kept = Math.min(from, to);
  for (let i = 0; i < kept; i++) resized.set(matrix.subarray(i * from, i * from + kept), i * to);
  return resized;
}

export function transpose(matrix: Float64Array, size: number): Float64Array {
  const flipped = new Float64Array(size * size);
  for (let i = 0; i < size; i++) for (let j = 0; j < size; j++) flipped[j * size + i] = matrix[i * size + j];
  return flipped;
}

/** Where each row's numbers other than 0 start and end. */
function spansOf(matrix: Float64Array, size: number): [starts: number[], ends: number[]] {
  const [starts, ends] = [Array(size).fill(0), Array(size).fill(size)];
  for (let i = 0; i < size; i++) {
    while (starts[i] < size && matrix[i * size + starts[i]] === 0) starts[i]++;
    while (ends[i] > 0 && matrix[i * size + ends[i] - 1] === 0) ends[i]--;
  }
  return [starts, ends];
}

/** AB'. It skips the zeros of a triangle, and mirrors half of AA'. */
export function timesTransposed(a: Float64Array, b: Float64Array, size: number): Float64Array {
  const product = new Float64Array(size * size);
  const [aStarts, aEnds] = spansOf(a, size);
  const [bStarts, bEnds] = a === b ? [aStarts, aEnds] : spansOf(b, size);
  for (let i = 0; i < size; i++) {
    for (let j = a === b ? i : 0; j < size; j++) {
      const end = Math.min(aEnds[i], bEnds[j]);
      let sum = 0;
      for (let k = Math.max(aStarts[i], bStarts[j]); k < end; k++) sum += a[i * size + k] * b[j * size + k];
      product[i * size + j] = sum;
      if (a === b) product[j * size + i] = sum;
    }
  }
  return product;
}

/** The transposed inverse of a lower triangle, which is an upper one. Zero columns stay zero. */
export function inverseTransposed(lower: Float64Array, size: number): Float64Array {
  const upper = new Float64Array(size * size);
  for (let j = 0; j < size; j++) {
    for (let i = j; i < size; i++) {
      let sum = Number(i === j);
      for (let k = j; k < i; k++) sum -= lower[i * size + k] * upper[j * size + k];
      upper[j * size + i] = lower[i * size + i] && sum / lower[i * size + i];
    }
  }
  return upper;
}
