import { DAY } from "./calendar";
import type { Dataset } from "./cube";
import { rowsWhere } from "./rows";

/** A column of 32-bit words, `stride` to a row. */
interface Words {
  readonly words: Int32Array;
  readonly stride: number;
}

/** What tells cells apart. Numbers and a log's times count exactly; a rating's time counts by its day and day part. */
function keysOf({ space, size, codes, values }: Dataset): Words[] {
  const exact = values.flatMap((column, d) => {
    if (!column) return [];
    if (space.implicit || space.dimensions[d].type !== "time")
      return [{ words: new Int32Array(column.buffer, column.byteOffset, 2 * size), stride: 2 }];
    const days = new Int32Array(size);
    for (let row = 0; row < size; row++) days[row] = Math.floor(column[row] / DAY);
    return [{ words: days, stride: 1 }];
  });
  return [...codes.map((words) => ({ words, stride: 1 })), ...exact];
}

function mix(hashes: Int32Array, { words, stride }: Words, start: number): void {
  for (let row = 0; row < hashes.length; row++) {
    const hash = Math.imul(hashes[row] ^ words[row * stride + start], 0x9e3779b1);
    hashes[row] = hash ^ (hash >>> 15);
  }
}

const sameCell = (keys: readonly Words[], a: number, b: number) =>
  keys.every(
    ({ words, stride }) =>
      words[a * stride] === words[b * stride] && words[(a + 1) * stride - 1] === words[(b + 1) * stride - 1],
  );

/**
 * The latest row of each cell, by timestamp and then by position, or nothing if no cell comes twice. In a log, the
 * weights of the other rows are added to it, in place.
 */
export function latestOfEachCell(data: Dataset): Int32Array | undefined {
  const { size, ratings, space } = data;
  const keys = keysOf(data);
  const times = data.values.find((_, d) => space.dimensions[d].type === "time");
  const hashes = new Int32Array(size);
  for (const key of keys) for (let start = 0; start < key.stride; start++) mix(hashes, key, start);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(size * 1.5 + 1)));
  const mask = slots.length - 1;
  const replaced = new Uint8Array(size);
  for (let row = 0; row < size; row++) {
    let slot = hashes[row] & mask;
    let other = slots[slot] - 1;
    while (other >= 0 && (hashes[other] !== hashes[row] || !sameCell(keys, other, row))) {
      slot = (slot + 1) & mask;
      other = slots[slot] - 1;
    }
    if (other >= 0 && times && times[other] > times[row]) replaced[row] = 1;
    else slots[slot] = row + 1;
    if (other < 0 || replaced[row]) continue;
    replaced[other] = 1;
    if (space.implicit) ratings[row] += ratings[other];
  }
  return replaced.includes(1) ? rowsWhere(size, (row) => replaced[row] === 0) : undefined;
}
