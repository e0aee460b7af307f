/** A plain array is made in a tenth of the time of a typed one. */
const zeros = (length: number): number[] => Array(length).fill(0);

/** A hash set of codes, by linear probing. A list asks it some hundreds of times, for which a `Set` is slow. */
export class CodeSet {
  /** Each holds a code plus one, or 0. At most half are taken, so that a miss seldom needs a second look. */
  private slots = zeros(64);
  private size = 0;

  private placeOf(code: number): number {
    const { slots } = this;
    let place = Math.imul(code, 0x9e3779b1) >>> (Math.clz32(slots.length) + 1);
    while (slots[place] !== 0 && slots[place] !== code + 1) place = (place + 1) & (slots.length - 1);
    return place;
  }

  has(code: number): boolean {
    return this.slots[this.placeOf(code)] !== 0;
  }

  add(code: number): void {
    const { slots } = this;
    const place = this.placeOf(code);
    if (slots[place] !== 0) return;
    slots[place] = code + 1;
    if (2 * ++this.size <= slots.length) return;
    this.slots = zeros(8 * slots.length);
    for (let k = 0; k < slots.length; k++) if (slots[k] !== 0) this.slots[this.placeOf(slots[k] - 1)] = slots[k];
  }
}
