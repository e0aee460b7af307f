import { lengthened } from "@ctxrec/stats/internal";

/** Numbers the codes that one question touches 0, 1, 2, …, and is cleared at the cost of those alone. */
export class Slots {
  /** The code in each slot. */
  codes: Int32Array = new Int32Array(256);
  size = 0;
  /** Each code's slot, plus one. */
  private places: Int32Array = new Int32Array(256);

  /** A code's slot, or -1. */
  find(code: number): number {
    return code >= 0 && code < this.places.length ? this.places[code] - 1 : -1;
  }

  /** A code's slot, which is the next free one if it has none. */
  add(code: number): number {
    if (code >= this.places.length) this.places = lengthened(this.places, 2 * code);
    const place = this.places[code];
    if (place > 0) return place - 1;
    if (this.size === this.codes.length) this.codes = lengthened(this.codes, 2 * this.size);
    this.codes[this.size] = code;
    this.places[code] = ++this.size;
    return this.size - 1;
  }

  clear(): void {
    const { places, codes, size } = this;
    for (let slot = 0; slot < size; slot++) places[codes[slot]] = 0;
    this.size = 0;
  }
}

/** `width` running sums for each code that is touched. */
export class SparseSums extends Slots {
  sums: Float32Array = new Float32Array(1024);

  constructor(readonly width: number) {
    super();
  }

  /** The sums, with room for this many more codes. */
  reserve(more: number): Float32Array {
    const needed = (this.size + more) * this.width;
    if (needed > this.sums.length) this.sums = lengthened(this.sums, 2 * needed);
    return this.sums;
  }

  /** Where a code's sums start. Read `sums` after the call, since it may have grown. */
  at(code: number): number {
    this.reserve(1);
    return this.add(code) * this.width;
  }

  /** Writes each item's sums, one to a column. */
  fill(items: Int32Array, columns: readonly Float32Array[]): void {
    const { width, sums } = this;
    for (let row = 0; row < items.length; row++) {
      const start = this.find(items[row]) * width;
      if (start >= 0) for (let k = 0; k < width; k++) columns[k][row] = sums[start + k];
    }
  }

  override clear(): void {
    this.sums.fill(0, 0, this.size * this.width);
    super.clear();
  }
}
