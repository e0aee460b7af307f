/** A set of examples, one bit each. */
export type RowSet = Int32Array;

export function rowSet(size: number, rows: Int32Array = new Int32Array()): RowSet {
  const set = new Int32Array((size + 31) >>> 5);
  for (let k = 0; k < rows.length; k++) set[rows[k] >>> 5] |= 1 << rows[k];
  return set;
}

export function both(a: RowSet, b: RowSet): RowSet {
  const set = new Int32Array(a.length);
  for (let k = 0; k < set.length; k++) set[k] = a[k] & b[k];
  return set;
}

export function either(a: RowSet, b: RowSet): RowSet {
  const set = new Int32Array(a.length);
  for (let k = 0; k < set.length; k++) set[k] = a[k] | b[k];
  return set;
}

export function without(a: RowSet, b: RowSet): RowSet {
  const set = new Int32Array(a.length);
  for (let k = 0; k < set.length; k++) set[k] = a[k] & ~b[k];
  return set;
}

export function countBoth(a: RowSet, b: RowSet): number {
  let count = 0;
  for (let k = 0; k < a.length; k++) {
    let bits = a[k] & b[k];
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

export const sizeOf = (set: RowSet): number => countBoth(set, set);

export function rowsOf(set: RowSet): Int32Array {
  const rows = new Int32Array(sizeOf(set));
  let count = 0;
  for (let k = 0; k < set.length; k++)
    for (let bits = set[k]; bits !== 0; bits &= bits - 1) rows[count++] = k * 32 + 31 - Math.clz32(bits & -bits);
  return rows;
}
