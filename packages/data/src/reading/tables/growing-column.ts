import { UNKNOWN } from "../../arrays/groups";
import type { Column, Texts } from "./column";
import { Dictionary } from "./dictionary";

/** The bytes of heap that the distinct texts of a table, and of one column, may take. */
const [TABLE_ROOM, COLUMN_ROOM] = [400e6, 100e6];
const BLOCK = 256;
/** A dictionary of this many texts mostly stays in the cache. */
const CACHED = 50_000;

/** V8 keeps a substring as a view that holds its whole source in memory, and compares it slowly. A join copies it. */
const detached = (text: string) => [text.slice(0, 1), text.slice(1)].join("");

/** Texts kept outside the heap, in blocks. They are read back in order, so one block is open at a time. */
function shelf() {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];
  const blocks: { bytes: Uint8Array; offsets: Int32Array }[] = [];
  let last: string[] = [];
  let open = { block: -1, text: "" };
  return {
    add(text: string): void {
      if (last.push(text) < BLOCK) return;
      const offsets = new Int32Array(BLOCK + 1);
      for (let k = 0; k < BLOCK; k++) offsets[k + 1] = offsets[k] + last[k].length;
      blocks.push({ bytes: encoder.encode(last.join("")), offsets });
      last = [];
    },
    at(position: number): string {
      const [block, k] = [Math.floor(position / BLOCK), position % BLOCK];
      if (block === blocks.length) return last[k];
      const { bytes, offsets } = blocks[block];
      if (block !== open.block) open = { block, text: decoder.decode(bytes) };
      return open.text.slice(offsets[k], offsets[k + 1]);
    },
  };
}

/** A column under construction. Once its distinct texts fill their room, as timestamps do, new ones are shelved. */
export class GrowingColumn {
  size = 0;
  private codes = new Int32Array(16);
  private count = 0;
  private room: number;
  /** Nearly every one of very many rows differed, so a look-up would only miss, and slowly. */
  private unique = false;
  private readonly index = new Dictionary();
  private readonly shelved = shelf();

  /** `width` is how many columns share the table's room. */
  constructor(width = 1) {
    this.room = Math.min(COLUMN_ROOM, TABLE_ROOM / width);
  }

  push(text: string): void {
    if (this.size === this.codes.length) {
      const full = this.codes;
      this.codes = new Int32Array(2 * this.size);
      this.codes.set(full);
    }
    const code = this.unique ? UNKNOWN : this.index.find(text);
    this.codes[this.size++] = code === UNKNOWN ? this.store(text) : code;
  }

  /** Adds the cell at this place of each record, or an empty one. */
  pushEach(records: readonly (readonly string[])[], place: number): void {
    if (!this.unique && this.index.texts.length > CACHED)
      this.index.prefetch(records.map((cells) => cells[place] ?? ""));
    for (let k = 0; k < records.length; k++) this.push(records[k][place] ?? "");
  }

  /** Adds empty cells up to this row. */
  padTo(row: number): void {
    while (this.size < row) this.push("");
  }

  finish(name: string): Column {
    const [kept, { count, shelved }] = [this.index.texts, this];
    const all: Texts = {
      length: count,
      at: (code) => (code < kept.length ? kept[code] : shelved.at(code - kept.length)),
    };
    return { name, texts: count > kept.length ? all : kept, codes: this.codes.subarray(0, this.size) };
  }

  private store(text: string): number {
    this.room -= 64 + text.length;
    if (this.room > 0) this.index.add(detached(text));
    else {
      this.unique ||= this.index.texts.length > Math.max(1 << 19, 0.9 * this.size);
      this.shelved.add(text);
    }
    return this.count++;
  }
}
