import type { Column } from "@ctxrec/data";

/** Past this many distinct values a column is of timestamps or the like, and indexing more would only cost memory. */
const MOST_INDEXED = 1 << 21;
/** Past this many, texts stay as bytes until they are asked for. */
const MOST_DECODED = 1 << 18;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function grown(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** Decodes a block of neighbouring texts at a time: one call is far cheaper than many, and they are read in order. */
function textReader(bytes: Uint8Array, offsets: Int32Array, count: number): (code: number) => string {
  let [block, text, plain] = [-1, "", false];
  return (code) => {
    const first = code & ~63;
    if (first !== block) {
      const range = bytes.subarray(offsets[first], offsets[Math.min(first + 64, count)]);
      block = first;
      text = decoder.decode(range);
      plain = text.length === range.length;
    }
    if (plain) return text.slice(offsets[code] - offsets[first], offsets[code + 1] - offsets[first]);
    return decoder.decode(bytes.subarray(offsets[code], offsets[code + 1]));
  };
}

/** A column under construction: each distinct run of bytes is stored once, and each row holds its code. */
export class Dictionary {
  private bytes = new Uint8Array(256);
  private offsets = new Int32Array(64);
  private count = 0;
  /** Open addressing: a code plus one, then its hash. */
  private slots = new Int32Array(128);
  private shift = 26;
  private codes = new Int32Array(256);
  private size = 0;

  push(source: Uint8Array, start: number, end: number, hash: number): void {
    if (this.size === this.codes.length) this.codes = grown(this.codes);
    this.codes[this.size++] = this.codeOf(source, start, end, hash);
  }

  finish(name: string): Column {
    const { count: length } = this;
    const at = textReader(this.bytes, this.offsets, length);
    const texts =
      length > MOST_DECODED || this.bytes.length > 1 << 26
        ? { length, at }
        : Array.from({ length }, (_, code) => at(code));
    return { name, texts, codes: this.codes.subarray(0, this.size) };
  }

  private firstSlot(hash: number): number {
    return (Math.imul(hash, 0x9e3779b1) >>> this.shift) << 1;
  }

  private codeOf(source: Uint8Array, start: number, end: number, hash: number): number {
    const { slots, bytes, offsets } = this;
    const mask = slots.length - 1;
    let slot = this.firstSlot(hash);
    for (; slots[slot] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot + 1] !== hash) continue;
      const code = slots[slot] - 1;
      let stored = offsets[code];
      if (offsets[code + 1] - stored !== end - start) continue;
      let at = start;
      while (at < end && source[at] === bytes[stored++]) at++;
      if (at === end) return code;
    }
    this.store(source, start, end);
    if (this.count < MOST_INDEXED) this.index(slot, hash);
    return this.count - 1;
  }

  private store(source: Uint8Array, start: number, end: number): void {
    let to = this.offsets[this.count++];
    if (to + end - start > this.bytes.length) {
      const larger = new Uint8Array(2 * (to + end - start));
      larger.set(this.bytes.subarray(0, to));
      this.bytes = larger;
    }
    const { bytes } = this;
    for (let at = start; at < end; at++) bytes[to++] = source[at];
    if (this.count === this.offsets.length) this.offsets = grown(this.offsets);
    this.offsets[this.count] = to;
  }

  private index(free: number, hash: number): void {
    const old = this.slots;
    old[free] = this.count;
    old[free + 1] = hash;
    if (4 * this.count < old.length) return;
    const slots = new Int32Array(2 * old.length);
    this.slots = slots;
    this.shift--;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let slot = this.firstSlot(old[from + 1]);
      while (slots[slot] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
