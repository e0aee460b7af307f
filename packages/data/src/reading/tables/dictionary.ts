import { UNKNOWN } from "../../arrays/groups";

/** Texts numbered in the order of their coming. A Map would call into V8's runtime to hash each new string. */
export class Dictionary {
  readonly texts: string[] = [];
  /** Open addressing. Each slot is a hash and a code plus one. */
  private slots = new Int32Array(32);
  /** So that no file can be written to fill one run of slots. */
  private readonly seed = (Math.random() * 2 ** 30) | 0;

  private hashOf(text: string): number {
    let hash = this.seed;
    for (let k = 0; k < text.length; k++) {
      hash = Math.imul(hash ^ text.charCodeAt(k), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  /** Its code, or UNKNOWN. */
  find(text: string): number {
    const { slots, texts } = this;
    const hash = this.hashOf(text);
    const mask = slots.length - 2;
    for (let at = hash & mask; slots[at + 1] > 0; at = (at + 2) & mask)
      if (slots[at] === hash && texts[slots[at + 1] - 1] === text) return slots[at + 1] - 1;
    return UNKNOWN;
  }

  /**
   * Brings into the cache what finding these texts will read. A look-up makes three trips to memory in turn, and in
   * these short loops those of different texts overlap. The result only keeps the reads from being dropped.
   */
  prefetch(wanted: readonly string[]): number {
    const { slots, texts } = this;
    const mask = slots.length - 2;
    const found = wanted.map((text) => this.hashOf(text) & mask);
    for (let k = 0; k < found.length; k++) found[k] = slots[found[k] + 1];
    let lengths = 0;
    for (let k = 0; k < found.length; k++) lengths += texts[Math.max(0, found[k] - 1)].length;
    return lengths;
  }

  add(text: string): void {
    const full = this.slots;
    if (4 * this.texts.length >= full.length) {
      this.slots = new Int32Array(2 * full.length);
      for (let at = 0; at < full.length; at += 2) if (full[at + 1] > 0) this.place(full[at], full[at + 1]);
    }
    this.place(this.hashOf(text), this.texts.push(text));
  }

  private place(hash: number, entry: number): void {
    const { slots } = this;
    const mask = slots.length - 2;
    let at = hash & mask;
    while (slots[at + 1] > 0) at = (at + 2) & mask;
    slots[at] = hash;
    slots[at + 1] = entry;
  }
}
