import type { Block, Coded } from "./code-columns";
import type { Counts } from "./description-length";

/** Counts of positive and negative examples for each key, with a list of the keys that have any. */
export class Tally {
  readonly positives: Int32Array;
  readonly negatives: Int32Array;
  readonly keys: Int32Array;
  size = 0;

  constructor(count: number) {
    this.positives = new Int32Array(count);
    this.negatives = new Int32Array(count);
    this.keys = new Int32Array(count);
  }

  add(key: number, positives: number, negatives: number): void {
    if ((this.positives[key] | this.negatives[key]) === 0) this.keys[this.size++] = key;
    this.positives[key] += positives;
    this.negatives[key] += negatives;
  }

  clear(): void {
    for (let k = 0; k < this.size; k++) this.positives[this.keys[k]] = this.negatives[this.keys[k]] = 0;
    this.size = 0;
  }
}

function countSlots(counts: Int32Array, slots: Int32Array, width: number, rows: Int32Array): void {
  for (let k = 0; k < rows.length; k++) {
    let at = rows[k] * width;
    const end = at + width;
    // V8 checks the arrays again on each turn of a loop, which costs as much as the counting.
    for (; at + 3 < end; at += 4) {
      counts[slots[at]]++;
      counts[slots[at + 1]]++;
      counts[slots[at + 2]]++;
      counts[slots[at + 3]]++;
    }
    for (; at < end; at++) counts[slots[at]]++;
  }
}

/**
 * Counts the examples of each holder of each block, which is where the learner spends its time. Every holder has a
 * slot, after one for "missing" in its block, and an example's slots lie side by side in memory.
 */
export class HolderCounts {
  private readonly slots: Int32Array;
  private readonly starts = [0];
  private readonly positives: Int32Array;
  private readonly negatives: Int32Array;
  /** The slots in use in the block that is being visited, and where its holders start. */
  private readonly used: Int32Array;
  private usedCount = 0;
  private first = 0;

  constructor(
    size: number,
    private readonly blocks: readonly Block[],
  ) {
    this.slots = new Int32Array(size * blocks.length);
    for (const [index, { holders, count }] of blocks.entries()) {
      const first = this.starts[index] + 1;
      for (let row = 0; row < size; row++) this.slots[row * blocks.length + index] = first + holders[row];
      this.starts.push(first + count);
    }
    this.positives = new Int32Array(this.starts[blocks.length]);
    this.negatives = new Int32Array(this.positives.length);
    this.used = new Int32Array(size);
  }

  /** Counts these examples, then visits each block with the counts of those that have no holder there. */
  count(positives: Int32Array, negatives: Int32Array, visit: (block: Block, missing: Counts) => void): void {
    countSlots(this.positives, this.slots, this.blocks.length, positives);
    countSlots(this.negatives, this.slots, this.blocks.length, negatives);
    for (const [index, block] of this.blocks.entries()) {
      const [start, end] = [this.starts[index], this.starts[index + 1]];
      this.list(start + 1, end);
      visit(block, { positives: this.positives[start], negatives: this.negatives[start] });
      this.positives.fill(0, start, end);
      this.negatives.fill(0, start, end);
    }
  }

  private list(first: number, end: number): void {
    const { used, positives, negatives } = this;
    let count = 0;
    for (let slot = first; slot < end; slot++) if ((positives[slot] | negatives[slot]) !== 0) used[count++] = slot;
    this.usedCount = count;
    this.first = first;
  }

  /** During a visit, adds each holder's counts to those of its value, or of each element of its set. */
  addByValue(column: Coded, byValue: Tally): void {
    const { used, usedCount, first, positives, negatives } = this;
    const { codes } = column;
    const offsets = column.type === "set" ? column.offsets : undefined;
    for (let k = 0; k < usedCount; k++) {
      const slot = used[k];
      const holder = slot - first;
      const end = offsets ? offsets[holder + 1] : holder + 1;
      for (let at = offsets ? offsets[holder] : holder; at < end; at++)
        if (codes[at] >= 0) byValue.add(codes[at], positives[slot], negatives[slot]);
    }
  }
}
