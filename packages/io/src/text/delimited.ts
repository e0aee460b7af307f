import { type Column, InputError, type Table } from "@ctxrec/data";
import { checkSize, counted, GrowingColumn, LIMITS, pastLimit, textOf } from "@ctxrec/data/internal";
import { type Chunks, FILE_LIMITS, peekText } from "../bytes";
import { type Dialect, findDialect } from "./header";
import { assumedNames } from "./layouts";
import { Places } from "./places";
import { isBlank, parseRecords, swallowsRows } from "./records";

export interface DelimitedOptions {
  readonly name: string;
  readonly delimiter?: string;
  readonly holdsAttributes?: boolean;
  /** A workbook's places are rows, whatever line breaks its cells hold. */
  readonly unit?: "line" | "row";
}

const HEAD = 1 << 16;

/** What closes a block of code in Markdown, and gets copied with it. */
const isFence = (cells: readonly string[]) => cells.length === 1 && cells[0].startsWith("```");

const breaksIn = (cells: readonly string[]) => cells.join().match(/\r\n?|\n/g)?.length ?? 0;

const tooLong = (place: string) =>
  pastLimit(place, FILE_LIMITS.rowBytes, "bytes in a row", "Is a closing quote missing, or is it not a table?");

/** Takes the records of a file into columns. */
class Collector {
  size = 0;
  short = 0;
  readonly columns: GrowingColumn[];
  readonly places = new Places();
  private line = 1;
  private rest = "";
  private waiting = "";
  private skip: number;
  private readonly dialect: Dialect;
  private readonly options: DelimitedOptions;

  constructor(dialect: Dialect, options: DelimitedOptions) {
    this.columns = Array.from({ length: dialect.width }, () => new GrowingColumn(dialect.width));
    this.skip = dialect.skip;
    this.dialect = dialect;
    this.options = options;
  }

  take(chunk: string): void {
    this.waiting += chunk;
    // An unfinished record is parsed afresh each time, so a long one waits until the text has doubled.
    if (this.waiting.length >= this.rest.length) this.parse();
  }

  end(): void {
    this.waiting += "\n";
    this.parse();
    if (this.rest) throw new InputError(`${this.place()}: a quote is never closed`);
  }

  private parse(): void {
    // Joined, since V8 searches the result of + more slowly.
    const text = [this.rest, this.waiting].join("");
    const { records, rest } = parseRecords(text, this.dialect.delimiter);
    const mayBreak = this.options.unit !== "row" && text.includes('"');
    const rows: string[][] = [];
    for (let k = 0; k < records.length; k++) {
      const cells = records[k];
      if (text.length > LIMITS.fieldBytes && cells.some((cell) => cell.length > LIMITS.fieldBytes))
        throw pastLimit(this.place(), LIMITS.fieldBytes, "bytes in a field", "Is a closing quote missing?");
      const breaks = mayBreak ? breaksIn(cells) : 0;
      if (breaks > 0 && swallowsRows(cells, this.dialect.delimiter))
        throw new InputError(
          `${this.place()}: a quote opens here and closes on line ${this.line + breaks}, which makes one row of several. Write a value that starts with a quote as """Weird Al".`,
        );
      if (this.skip > 0) this.skip--;
      else if (!isBlank(cells) && !isFence(cells) && !this.repeatsHeader(cells)) rows.push(this.asRow(cells));
      this.line += 1 + breaks;
    }
    for (let k = 0; k < this.columns.length; k++) this.columns[k].pushEach(rows, k);
    [this.rest, this.waiting] = [rest, ""];
    // Blank lines count a little too, or gigabytes of them would pass.
    checkSize(this.options.name, Math.max(this.size, this.line / 4), this.columns.length);
    if (rest.length > FILE_LIMITS.rowBytes) throw tooLong(this.place());
  }

  private place(): string {
    return `${this.options.name} ${this.options.unit ?? "line"} ${this.line}`;
  }

  /** Files that were joined end to end have the header more than once. */
  private repeatsHeader(cells: readonly string[]): boolean {
    const { names } = this.dialect;
    if (!names || names.length < 2 || cells[0].trim() !== names[0]) return false;
    return names.every((name, k) => name === (cells[k] ?? "").trim());
  }

  /** Checks a record, and counts it as the next row. */
  private asRow(cells: string[]): string[] {
    const { columns } = this;
    if (!isBlank(cells, columns.length))
      throw new InputError(
        `${this.place()}: has ${cells.length} fields, but the table has ${counted(columns.length, "column")}. Put quotes around a value that holds the separator.`,
      );
    if (cells.length < columns.length) this.short++;
    this.places.add(this.size++, this.line);
    return cells;
  }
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

type Text = Chunks<string>;

async function dialectOf(chunks: Text, options: DelimitedOptions, size: number): Promise<[Dialect, Text]> {
  const { head, ended, all } = await peekText(chunks, size);
  const dialect = findDialect(ended ? `${head}\n` : head.slice(0, size), options.name, options.delimiter);
  if (dialect) return [dialect, all];
  if (ended) throw new InputError(`${options.name}: ${head.includes('"') ? "a quote is never closed" : "is empty"}`);
  if (size === HEAD) return dialectOf(all, options, FILE_LIMITS.rowBytes);
  throw tooLong(options.name);
}

/** Streams text with any delimiter into a Table. */
export async function readDelimited(chunks: Text, options: DelimitedOptions): Promise<Table> {
  const { name, holdsAttributes = false } = options;
  const [dialect, all] = await dialectOf(chunks, options, HEAD);
  const collector = new Collector(dialect, options);
  for await (const chunk of all) collector.take(chunk);
  collector.end();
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
    headerless: !dialect.names && !holdsAttributes,
    notes: notes.filter((note) => note !== false),
  };
}
