/** A set of the codes below `size`. A list asks it some hundreds of times, for which a `Set` is slow. */
export class BitSet {
  private readonly words: Int32Array;

  constructor(size: number) {
    this.words = new Int32Array((size + 31) >> 5);
  }

  has(code: number): boolean {
    return ((this.words[code >> 5] >> code) & 1) === 1;
  }

  add(code: number): void {
    this.words[code >> 5] |= 1 << code;
  }
}
