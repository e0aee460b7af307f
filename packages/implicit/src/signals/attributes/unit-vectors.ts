// A caller's vectors, centred, since embeddings share a large common part, and of length 1. An unknown one becomes zero.
// The centre is the fit's, so that an update moves no item but its own.
import type { VectorAttribute } from "@ctxrec/data";
import { vectorAt } from "@ctxrec/data/internal";
import { rowTableOf } from "@ctxrec/kernels";
import { paddedWidth } from "@ctxrec/kernels/internal";
import { Overlay } from "@ctxrec/stats";
import { dotRows } from "@ctxrec/stats/internal";

/** Candidates are looked for among this many of the newest items, which the other signals know least about. */
const SEARCHED = 4096;

export function centreOf({ width, numbers }: VectorAttribute): Float64Array {
  const sums = new Float64Array(width);
  let count = 1;
  for (let at = 0; at < numbers.length; at += width) {
    if (Number.isNaN(numbers[at])) continue;
    for (let k = 0; k < width; k++) sums[k] += numbers[at + k];
    count++;
  }
  return sums.map((sum) => sum / count);
}

/** Gives whether the vector is known. */
function normalise(numbers: Float32Array, from: number, centre: Float64Array, into: Float32Array, at: number): boolean {
  if (Number.isNaN(numbers[from])) return false;
  let squares = 0;
  for (let k = 0; k < centre.length; k++) squares += (numbers[from + k] - centre[k]) ** 2;
  const length = Math.sqrt(squares) || 1;
  for (let k = 0; k < centre.length; k++) into[at + k] = (numbers[from + k] - centre[k]) / length;
  return true;
}

function tableOf({ width: given, numbers }: VectorAttribute, centre: Float64Array) {
  const [count, width] = [numbers.length / given, paddedWidth(given)];
  const rows = new Float32Array(count * width);
  const known = new Uint8Array(count).map((_, item) => +normalise(numbers, item * given, centre, rows, item * width));
  return { rows, known, dots: rowTableOf(rows, width) };
}

/** The kernel's table is built on first use, and all later versions share it. */
type Shared = { readonly attribute: VectorAttribute; table?: ReturnType<typeof tableOf> };

export class UnitVectors {
  private latest?: Int32Array;

  /** `changed` has the rows of the items that have come or changed since the fit, and null for an unknown vector. */
  constructor(
    readonly centre: Float64Array,
    private readonly size: number,
    private readonly shared: Shared,
    private readonly changed = new Overlay<Float32Array | null>(),
  ) {}

  private get table() {
    this.shared.table ??= tableOf(this.shared.attribute, this.centre);
    return this.shared.table;
  }

  get changedItems(): Int32Array {
    return Int32Array.from(this.changed.codes());
  }

  /** The newest items that have vectors, in ascending order. */
  get newest(): Int32Array {
    if (this.latest) return this.latest;
    const found: number[] = [];
    for (let item = this.size - 1; item >= 0 && found.length < SEARCHED; item--) if (this.has(item)) found.push(item);
    this.latest = new Int32Array(found).reverse();
    return this.latest;
  }

  has(item: number): boolean {
    const own = this.changed.get(item);
    return own === undefined ? this.table.known[item] === 1 : own !== null;
  }

  with(attribute: VectorAttribute, size: number, items: Iterable<number>): UnitVectors {
    let { changed } = this;
    for (const item of items) {
      const row = new Float32Array(paddedWidth(attribute.width));
      changed = changed.with(item, normalise(vectorAt(attribute, item), 0, this.centre, row, 0) ? row : null);
    }
    return changed === this.changed ? this : new UnitVectors(this.centre, size, this.shared, changed);
  }

  /** Each item's cosine with the weighted sum of some items' vectors. */
  cosinesTo(own: ArrayLike<number>, weightOf: (k: number) => number): (items: Int32Array) => Float64Array {
    const { changed, table } = this;
    const width = paddedWidth(this.centre.length);
    const sum = new Float32Array(width);
    for (let k = 0; k < own.length; k++) {
      const row = changed.get(own[k]);
      const [rows, at, weight] = [row ?? table.rows, row ? 0 : own[k] * width, weightOf(k)];
      for (let j = 0; row !== null && j < width; j++) sum[j] += weight * rows[at + j];
    }
    const length = Math.sqrt(dotRows(sum, 0, sum, 0, width)) || 1;
    const unit = sum.map((value) => value / length);
    return (items) => {
      const cosines = new Float64Array(items.length);
      table.dots.vector.set(unit);
      table.dots.addDots(items, cosines, 0, items.length);
      for (let k = 0; changed.size > 0 && k < items.length; k++) {
        const row = changed.get(items[k]);
        if (row !== undefined) cosines[k] = row ? dotRows(unit, 0, row, 0, width) : 0;
      }
      return cosines;
    };
  }
}
