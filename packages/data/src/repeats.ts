import type { Cells, Dataset } from "./cube";
import { rowsWhere } from "./rows";

function mix(hashes: Int32Array, words: Int32Array, stride: number, start: number): void {
  for (let row = 0; row < hashes.length; row++) {
    const hash = Math.imul(hashes[row] ^ words[row * stride + start], 0x9e3779b1);
    hashes[row] = hash ^ (hash >>> 15);
  }
}

function hashCells({ size, codes, values }: Cells): Int32Array {
  const hashes = new Int32Array(size);
  for (const column of codes) mix(hashes, column, 1, 0);
  for (const column of values) {
    for (const half of column ? [0, 1] : []) {
      mix(hashes, new Int32Array((column as Float64Array).buffer, column?.byteOffset, 2 * size), 2, half);
    }
  }
  return hashes;
}

const sameCell = ({ codes, values }: Cells, a: number, b: number) =>
  codes.every((column) => column[a] === column[b]) &&
  values.every((column) => !column || Object.is(column[a], column[b]));

/**
 * The last row of each cell, or nothing if no cell comes twice. Rows with different timestamps or numbers are different
 * cells. In a log, the weights of the earlier rows are added to the last, in place.
 */
export function lastOfEachCell(data: Dataset): Int32Array | undefined {
  const { size, ratings, space } = data;
  const hashes = hashCells(data);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(size * 1.5 + 1)));
  const mask = slots.length - 1;
  let replaced: Uint8Array | undefined;
  for (let row = 0; row < size; row++) {
    let slot = hashes[row] & mask;
    for (; slots[slot] > 0; slot = (slot + 1) & mask) {
      const earlier = slots[slot] - 1;
      if (hashes[earlier] !== hashes[row] || !sameCell(data, earlier, row)) continue;
      replaced ??= new Uint8Array(size);
      replaced[earlier] = 1;
      if (space.implicit) ratings[row] += ratings[earlier];
      break;
    }
    slots[slot] = row + 1;
  }
  const gone = replaced;
  return gone && rowsWhere(size, (row) => gone[row] === 0);
}
