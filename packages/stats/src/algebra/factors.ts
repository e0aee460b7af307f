// Tables of latent factors: one row of `width` numbers for each member.

/** Row `first` of one table times row `second` of another. */
export function dotRows(a: Float32Array, first: number, b: Float32Array, second: number, width: number): number {
  let sum = 0;
  for (let k = 0, i = first * width, j = second * width; k < width; k++) sum += a[i + k] * b[j + k];
  return sum;
}

/** The cosine between one row and each row, NaN where either is zero. */
export function cosinesTo(table: Float32Array, width: number, member: number): Float64Array {
  const own = dotRows(table, member, table, member, width);
  return new Float64Array(table.length / width).map(
    (_, row) => dotRows(table, member, table, row, width) / Math.sqrt(own * dotRows(table, row, table, row, width)),
  );
}

/** A copy, with zeros added up to `length`. */
export function lengthened<T extends Float32Array | Float64Array | Int32Array>(array: T, length: number): T {
  const copy = new (array.constructor as new (length: number) => T)(length);
  copy.set(array);
  return copy;
}
