// Typed arrays that grow without a copy, as Go's slices do. The versions of a column are views of one buffer that has
// room to spare, and nothing that a view shows is ever written again.

type Numbers = Uint8Array | Int32Array | Float32Array | Float64Array;
type Maker<T> = { new (length: number): T; new (buffer: ArrayBufferLike, start: number, length: number): T };

/** For each buffer that was made here, the length of its longest view. */
const written = new WeakMap<ArrayBufferLike, number>();

const makerOf = <T extends Numbers>(column: T) => column.constructor as Maker<T>;

/** A copy with room for `size` entries, and an eighth more. */
function roomy<T extends Numbers>(column: T, size: number): T {
  const copy = new (makerOf(column))(size + (size >> 3) + 16);
  copy.set(column);
  written.set(copy.buffer, column.length);
  return copy.subarray(0, column.length) as T;
}

/** The column and then `more`. It copies only when the room runs out, or another version has put something else there. */
export function appended<T extends Numbers>(column: T, more: T): T {
  if (more.length === 0 || column.length === 0) return more.length === 0 ? column : more;
  const { buffer, byteOffset, length } = column;
  const size = length + more.length;
  const taken = byteOffset === 0 ? written.get(buffer) : undefined;
  if (taken !== undefined && size * column.BYTES_PER_ELEMENT <= buffer.byteLength) {
    const longer = new (makerOf(column))(buffer, 0, size);
    if (longer.subarray(length, taken).every((value, k) => Object.is(value, more[k]))) {
      longer.set(more, length);
      written.set(buffer, Math.max(taken, size));
      return longer;
    }
  }
  return appended(roomy(column, size), more);
}

/** The column with `size` entries, of which some are set and the other new ones are `blank`. Changing an old one copies it. */
export function withEntries<T extends Numbers>(
  column: T,
  size: number,
  places: Iterable<number>,
  valueAt: (place: number) => number,
  blank = 0,
): T {
  const more = new (makerOf(column))(size - column.length).fill(blank) as T;
  let own = column;
  for (const place of places) {
    const value = valueAt(place);
    if (place >= column.length) more[place - column.length] = value;
    else if (!Object.is(own[place], value)) {
      if (own === column) own = roomy(column, size);
      own[place] = value;
    }
  }
  return appended(own, more);
}
