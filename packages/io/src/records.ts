const [TAB, LF, CR, SPACE, QUOTE] = [9, 10, 13, 32, 34];

/** The record does not end within the bytes. */
export const INCOMPLETE = -1;

/** One step of FNV-1a. */
const hashByte = (hash: number, byte: number) => Math.imul(hash ^ byte, 16777619);

/**
 * Finds the fields of one delimited record (RFC 4180, with any line ends), as ranges of bytes and their hashes. It makes
 * no strings, which is most of what a general CSV parser spends its time on.
 */
export class Splitter {
  /** How many fields the record has. Only those that fit the arrays are kept. */
  width = 0;
  /** The line ends inside its quotes. */
  breaks = 0;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly hashes: Int32Array;
  private readonly quoted: number[] = [];
  private readonly mark: number;
  /** The second byte of a delimiter such as `::`, or -1. */
  private readonly second: number;

  constructor(delimiter: string, capacity: number) {
    this.mark = delimiter.charCodeAt(0);
    this.second = delimiter.length > 1 ? delimiter.charCodeAt(1) : -1;
    this.starts = new Int32Array(capacity);
    this.ends = new Int32Array(capacity);
    this.hashes = new Int32Array(capacity);
  }

  /** Returns where the next record starts. `bytes` must end with a line end. Doubled quotes are undone in place. */
  split(bytes: Uint8Array, from: number): number {
    const { mark, second, starts, ends, hashes, quoted } = this;
    let at = from;
    let width = 0;
    let byte = 0;
    this.breaks = 0;
    for (;;) {
      let start = at;
      let end = 0;
      let hash = 0;
      byte = bytes[at];
      const after = byte === QUOTE || byte === SPACE ? this.skipQuoted(bytes, at) : 0;
      if (after === INCOMPLETE) {
        quoted.length = 0;
        return INCOMPLETE;
      }
      if (after > 0) {
        start = bytes.indexOf(QUOTE, at) + 1;
        end = bytes.lastIndexOf(QUOTE, after);
        at = after;
        byte = bytes[at];
        if (width < starts.length) quoted.push(width);
      } else {
        while (byte !== LF && byte !== CR && (byte !== mark || (second >= 0 && bytes[at + 1] !== second))) {
          hash = hashByte(hash, byte);
          byte = bytes[++at];
        }
        end = at;
      }
      if (width < starts.length) {
        starts[width] = start;
        ends[width] = end;
        hashes[width] = hash;
      }
      width++;
      if (byte !== mark) break;
      at += second < 0 ? 1 : 2;
    }
    this.width = width;
    while (quoted.length > 0) this.unquote(bytes, quoted.pop() as number);
    return byte === CR && at + 1 < bytes.length && bytes[at + 1] === LF ? at + 2 : at + 1;
  }

  /** Whether the fields from this one on hold nothing but space. */
  isBlankFrom(bytes: Uint8Array, first: number): boolean {
    const { starts, ends, width } = this;
    for (let field = first; field < width && field < starts.length; field++)
      for (let at = starts[field]; at < ends[field]; at++) if (bytes[at] > SPACE) return false;
    return true;
  }

  /** Where a quoted field's delimiter stands; 0 for a field that is not quoted, or only starts so, as `"Up" (2009)` does. */
  private skipQuoted(bytes: Uint8Array, from: number): number {
    const { mark } = this;
    let at = from;
    while (bytes[at] === SPACE && mark !== SPACE) at++;
    if (bytes[at] !== QUOTE) return 0;
    let breaks = 0;
    for (at++; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE && bytes[++at] !== QUOTE) break;
      if (byte === CR || (byte === LF && bytes[at - 1] !== CR)) breaks++;
    }
    if (at >= bytes.length) return INCOMPLETE;
    while (bytes[at] !== mark && (bytes[at] === SPACE || bytes[at] === TAB)) at++;
    const delimited = bytes[at] === mark && (this.second < 0 || bytes[at + 1] === this.second);
    if (!delimited && bytes[at] !== LF && bytes[at] !== CR) return 0;
    this.breaks += breaks;
    return at;
  }

  private unquote(bytes: Uint8Array, field: number): void {
    let to = this.starts[field];
    let hash = 0;
    for (let at = to, end = this.ends[field]; at < end; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) at++;
      bytes[to++] = byte;
      hash = hashByte(hash, byte);
    }
    this.ends[field] = to;
    this.hashes[field] = hash;
  }
}

/** How many of the bytes are whole lines. A carriage return at the very end may be half of a line end. */
export function wholeLines(bytes: Uint8Array): number {
  let end = bytes.length - (bytes.at(-1) === CR ? 1 : 0);
  while (end > 0 && bytes[end - 1] !== LF && bytes[end - 1] !== CR) end--;
  return end;
}

export const LINE_END = Uint8Array.of(LF);
