export function sumOf(numbers: ArrayLike<number>): number {
  let sum = 0;
  for (let k = 0; k < numbers.length; k++) sum += numbers[k];
  return sum;
}

/** NaN where there are no numbers. Any `weights` must average 1. */
export function meanOf(numbers: ArrayLike<number>, weights?: ArrayLike<number>): number {
  if (!weights) return sumOf(numbers) / numbers.length;
  let sum = 0;
  for (let k = 0; k < numbers.length; k++) sum += weights[k] * numbers[k];
  return sum / numbers.length;
}

/** The mean square of the distances from `centre`. */
export function meanSquare(numbers: Float64Array, centre = 0, weights?: Float64Array): number {
  let squares = 0;
  for (let k = 0; k < numbers.length; k++) squares += (weights ? weights[k] : 1) * (numbers[k] - centre) ** 2;
  return squares / numbers.length;
}

export function sumByCode(column: Float64Array, codes: Int32Array, count: number): Float64Array {
  const sums = new Float64Array(count);
  for (let row = 0; row < column.length; row++) if (codes[row] >= 0) sums[codes[row]] += column[row];
  return sums;
}
