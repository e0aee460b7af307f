// A table of embeddings can take gigabytes, so an update lays its rows over the table and copies nothing. The whole is put
// together only for someone who reads `numbers`.
import type { VectorAttribute } from "../cube/cube";
import { changedIn, isSlight } from "./derived";
import { Overlay } from "./overlay";

interface Rows {
  readonly base: Float32Array;
  readonly changed: Overlay<Float32Array>;
  readonly size: number;
}

const revised = new WeakMap<VectorAttribute, Rows>();

const rowsOf = (attribute: VectorAttribute): Rows =>
  revised.get(attribute) ?? {
    base: attribute.numbers,
    changed: new Overlay(),
    size: attribute.numbers.length / attribute.width,
  };

function tableOf({ base, changed, size }: Rows, width: number): Float32Array {
  const numbers = new Float32Array(size * width).fill(Number.NaN, base.length);
  numbers.set(base);
  changed.forEach((row, member) => {
    numbers.set(row, member * width);
  });
  return numbers;
}

export function vectorAt(attribute: VectorAttribute, member: number): Float32Array {
  const [{ base, changed }, { width }] = [rowsOf(attribute), attribute];
  return changed.get(member) ?? base.subarray(member * width, (member + 1) * width);
}

/** The attribute for `size` members, of whom some get new vectors. Undefined is unknown. */
export function withVectors(
  attribute: VectorAttribute,
  size: number,
  given: ReadonlyMap<number, ArrayLike<number> | undefined>,
): VectorAttribute {
  const { type, name, width } = attribute;
  const old = rowsOf(attribute);
  const unknown = new Float32Array(width).fill(Number.NaN);
  if (old.size === 0 || !isSlight(given.size + size - old.size, size)) {
    const numbers = tableOf({ ...old, size }, width);
    for (const [member, vector = unknown] of given) numbers.set(vector, member * width);
    return { type, name, width, numbers };
  }
  const changed = changedIn({ members: given.keys(), known: old.size, size }).reduce((all, member) => {
    const vector = given.get(member);
    return all.with(member, vector ? Float32Array.from(vector) : unknown);
  }, old.changed);
  const rows = { base: old.base, changed, size };
  let numbers: Float32Array | undefined;
  const next = {
    ...{ type, name, width },
    get numbers() {
      numbers ??= tableOf(rows, width);
      return numbers;
    },
  };
  revised.set(next, rows);
  return next;
}
