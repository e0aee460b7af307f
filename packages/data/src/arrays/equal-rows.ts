/** A column of 32-bit words, `stride` to a row. */
interface Words {
  readonly words: Int32Array;
  readonly stride: number;
}

function wordsOf(column: Int32Array | Float64Array): Words {
  if (column instanceof Int32Array) return { words: column, stride: 1 };
  // Equal numbers must have equal bits, which -0 and the many kinds of NaN do not.
  const canonical = new Float64Array(column.length);
  for (let row = 0; row < column.length; row++) canonical[row] = Number.isNaN(column[row]) ? Infinity : column[row] + 0;
  return { words: new Int32Array(canonical.buffer), stride: 2 };
}

function mix(hashes: Int32Array, { words, stride }: Words, start: number): void {
  for (let row = 0; row < hashes.length; row++) {
    const hash = Math.imul(hashes[row] ^ words[row * stride + start], 0x9e3779b1);
    hashes[row] = hash ^ (hash >>> 15);
  }
}

const sameWords = (keys: readonly Words[], a: number, b: number) =>
  keys.every(
    ({ words, stride }) =>
      words[a * stride] === words[b * stride] && words[(a + 1) * stride - 1] === words[(b + 1) * stride - 1],
  );

/** For each row, the first that equals it in all these columns. */
export function firstEqualRows(size: number, columns: readonly (Int32Array | Float64Array)[]): Int32Array {
  const keys = columns.map(wordsOf);
  const hashes = new Int32Array(size);
  for (const key of keys) for (let start = 0; start < key.stride; start++) mix(hashes, key, start);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(size * 1.5 + 1)));
  const mask = slots.length - 1;
  const firsts = new Int32Array(size);
  for (let row = 0; row < firsts.length; row++) {
    let slot = hashes[row] & mask;
    let other = slots[slot] - 1;
    while (other >= 0 && (hashes[other] !== hashes[row] || !sameWords(keys, other, row))) {
      slot = (slot + 1) & mask;
      other = slots[slot] - 1;
    }
    if (other < 0) slots[slot] = row + 1;
    firsts[row] = other < 0 ? row : other;
  }
  return firsts;
}
