import { type Column, checkSize, counted, InputError, LIMITS, pastLimit, type Table, textOf } from "@ctxrec/data";
import { type Chunks, concat, FILE_LIMITS, peek, startsWith } from "./bytes";
import { Dictionary } from "./dictionary";
import { type Dialect, findDialect } from "./header";
import { assumedNames } from "./layouts";
import { Places } from "./places";
import { INCOMPLETE, LINE_END, Splitter, wholeLines } from "./records";

export interface DelimitedOptions {
  readonly name: string;
  readonly delimiter?: string;
  readonly holdsAttributes?: boolean;
  /** A workbook's places are rows, whatever line breaks its cells hold. */
  readonly unit?: "line" | "row";
}

const HEAD = 1 << 16;

/** What closes a block of code in Markdown, and gets copied with it. */
const isFence = (bytes: Uint8Array, at: number) => startsWith(bytes.subarray(at), "```");

/** Takes the records of a file into columns. */
class Collector {
  size = 0;
  short = 0;
  line = 1;
  readonly columns: Dictionary[];
  readonly places = new Places();
  private skip: number;
  /** The hashes of the header's fields. Files that were joined end to end have it more than once. */
  private header = new Int32Array();
  private readonly headed: boolean;
  private readonly splitter: Splitter;
  private readonly options: DelimitedOptions;

  constructor({ delimiter, width, skip, names }: Dialect, options: DelimitedOptions) {
    this.columns = Array.from({ length: width }, () => new Dictionary());
    this.splitter = new Splitter(delimiter, LIMITS.columns + 1);
    this.skip = skip;
    this.headed = names !== undefined && width > 1;
    this.options = options;
  }

  /** Returns how many of the bytes were whole records. */
  take(bytes: Uint8Array): number {
    const { splitter } = this;
    const countsBreaks = this.options.unit !== "row";
    let at = 0;
    while (at < bytes.length) {
      const next = splitter.split(bytes, at);
      if (next === INCOMPLETE) break;
      if (next - at > LIMITS.fieldBytes) this.checkFields();
      if (this.skip > 0) this.skipRecord();
      else if (!splitter.isBlankFrom(bytes, 0) && !(splitter.width === 1 && isFence(bytes, at))) this.addRow(bytes);
      this.line += countsBreaks ? 1 + splitter.breaks : 1;
      at = next;
    }
    return at;
  }

  place(): string {
    return `${this.options.name} ${this.options.unit ?? "line"} ${this.line}`;
  }

  private skipRecord(): void {
    if (--this.skip === 0 && this.headed) this.header = this.splitter.hashes.slice(0, this.columns.length);
  }

  private repeatsHeader(): boolean {
    return this.header.every((hash, k) => hash === this.splitter.hashes[k]);
  }

  private addRow(bytes: Uint8Array): void {
    const { columns, splitter } = this;
    const { starts, ends, hashes } = splitter;
    if (splitter.width !== columns.length) this.evenOut(bytes);
    if (this.headed && hashes[0] === this.header[0] && this.repeatsHeader()) return;
    this.places.add(this.size, this.line);
    for (let k = 0; k < columns.length; k++) columns[k].push(bytes, starts[k], ends[k], hashes[k]);
    this.size++;
  }

  private evenOut(bytes: Uint8Array): void {
    const { columns, splitter } = this;
    if (!splitter.isBlankFrom(bytes, columns.length))
      throw new InputError(
        `${this.place()}: has ${splitter.width} fields, but the table has ${counted(columns.length, "column")}. Put quotes around a value that holds the separator.`,
      );
    if (splitter.width > columns.length) return;
    for (const array of [splitter.starts, splitter.ends, splitter.hashes])
      array.fill(0, splitter.width, columns.length);
    this.short++;
  }

  private checkFields(): void {
    const { starts, ends, width } = this.splitter;
    if (starts.subarray(0, width).some((start, k) => ends[k] - start > LIMITS.fieldBytes))
      throw pastLimit(this.place(), LIMITS.fieldBytes, "bytes in a field", "Is a closing quote missing?");
  }
}

const tooLong = (place: string) =>
  pastLimit(place, FILE_LIMITS.rowBytes, "bytes in a row", "Is a closing quote missing, or is it not a table?");

async function collect(chunks: Chunks, collector: Collector, name: string): Promise<void> {
  let rest: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    const bytes = concat([rest, chunk]);
    rest = bytes.subarray(collector.take(bytes.subarray(0, wholeLines(bytes))));
    // Blank lines count a little too, or gigabytes of them would pass.
    checkSize(name, Math.max(collector.size, collector.line / 4), collector.columns.length);
    if (rest.length > FILE_LIMITS.rowBytes) throw tooLong(collector.place());
  }
  const last = concat([rest, LINE_END]);
  if (collector.take(last) < last.length) throw new InputError(`${collector.place()}: a quote is never closed`);
}

/** Drops the empty columns that spreadsheets leave, and names the others that have no name. */
function namedColumns(columns: readonly Column[], source: string): Column[] {
  const kept = columns.flatMap((column, k) => {
    if (column.name) return [column];
    const empty = column.texts.length <= 1 && !(column.texts.length && textOf(column, 0).trim());
    return empty ? [] : [{ ...column, name: `column ${k + 1}` }];
  });
  const names = kept.map(({ name }) => name);
  const twice = names.find((name, k) => names.indexOf(name) < k);
  if (twice !== undefined) throw new InputError(`${source}: two columns are named "${twice}". Rename one.`);
  return kept;
}

async function dialectOf(chunks: Chunks, options: DelimitedOptions, size: number): Promise<[Dialect, Chunks]> {
  const { head, ended, all } = await peek(chunks, size);
  const start = head.subarray(0, size);
  const lines = ended && head.length <= size ? concat([head, LINE_END]) : start.subarray(0, wholeLines(start));
  const dialect = findDialect(lines, options.name, options.delimiter);
  if (dialect) return [dialect, all];
  if (ended && head.length <= size)
    throw new InputError(`${options.name}: ${head.includes(34) ? "a quote is never closed" : "is empty"}`);
  if (size === HEAD) return dialectOf(all, options, FILE_LIMITS.rowBytes);
  throw tooLong(options.name);
}

/** Streams UTF-8 text with any delimiter into a Table. */
export async function readDelimited(chunks: Chunks, options: DelimitedOptions): Promise<Table> {
  const { name, holdsAttributes = false } = options;
  const [dialect, all] = await dialectOf(chunks, options, HEAD);
  const collector = new Collector(dialect, options);
  await collect(all, collector, name);
  const names = dialect.names ?? assumedNames(dialect, holdsAttributes);
  const columns = collector.columns.map((column, k) => column.finish(names[k]));
  const notes = [
    dialect.preamble > 0 && `${name}: skipped ${counted(dialect.preamble, "line")} above the table.`,
    !dialect.names && `${name} has no header, so its columns are taken as: ${names.join(", ")}.`,
    collector.short > 0 && `${name}: ${counted(collector.short, "row")} ended early; the missing cells count as empty.`,
  ];
  return {
    source: name,
    size: collector.size,
    columns: namedColumns(columns, name),
    locate: collector.places.locator(options.unit),
    continental: dialect.delimiter === ";",
    notes: notes.filter((note) => note !== false),
  };
}
