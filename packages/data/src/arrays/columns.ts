type Numbers = Uint8Array | Int32Array | Float32Array | Float64Array;

/** `into[k] = column[rows[k]]`. Four are read before any is written, so that their trips to memory overlap. */
export function gather<T extends Numbers>(column: T, rows: ArrayLike<number>, into: T): T {
  const { length } = rows;
  let k = 0;
  for (; k + 3 < length; k += 4) {
    const a = column[rows[k]];
    const b = column[rows[k + 1]];
    const c = column[rows[k + 2]];
    const d = column[rows[k + 3]];
    into[k] = a;
    into[k + 1] = b;
    into[k + 2] = c;
    into[k + 3] = d;
  }
  for (; k < length; k++) into[k] = column[rows[k]];
  return into;
}

/** `into[places[k]] = column[k] + plus`. */
export function scatter<T extends Numbers>(column: Numbers, places: Int32Array, into: T, plus = 0): T {
  for (let k = 0; k < places.length; k++) into[places[k]] = column[k] + plus;
  return into;
}

/** 0, 1, 2, … up to, but never, `count`. */
export function countTo(count: number): Int32Array<ArrayBuffer> {
  const numbers = new Int32Array(count);
  for (let k = 0; k < count; k++) numbers[k] = k;
  return numbers;
}

/** The rows below `size` that pass a test. */
export function rowsWhere(size: number, test: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(size);
  let count = 0;
  for (let row = 0; row < size; row++) if (test(row)) rows[count++] = row;
  return rows.slice(0, count);
}

export function concatenate<T extends Numbers>(Type: new (size: number) => T, parts: readonly ArrayLike<number>[]): T {
  const whole = new Type(parts.reduce((size, part) => size + part.length, 0));
  let size = 0;
  for (const part of parts) {
    whole.set(part, size);
    size += part.length;
  }
  return whole;
}
