import { InputError, type Table } from "@ctxrec/data";
import {
  chunksOf,
  FILE_LIMITS,
  gunzip,
  limited,
  peekBytes,
  peekText,
  type Source,
  startsWith,
  wholeBytes,
} from "./bytes";
import { decode } from "./text/decode";
import { readDelimited } from "./text/delimited";
import { readJson } from "./text/json";

export interface ParseOptions {
  /** What messages call the file. The format is told from the contents, never from the name. */
  readonly name?: string;
  /** Any label that TextDecoder takes. Default: UTF-8, or what a byte-order mark says. */
  readonly encoding?: string;
  /** One or two characters, or `tab`. Default: found from the first lines. */
  readonly delimiter?: string;
  /** The sheet of a workbook that has several. */
  readonly sheet?: string;
  /** True for a table of users or items. It matters only for a file with no header. */
  readonly holdsAttributes?: boolean;
}

/** Formats that are not read, by their first bytes, and what to do instead. */
const REFUSED = {
  "\xd0\xcf\x11\xe0": "an old or password-protected Excel file. Save it as xlsx or CSV",
  "%PDF": "a PDF. Export the table as CSV",
  "SQLite format": "an SQLite database. Export the table as CSV",
  BZh9: "compressed with bzip2. Unpack it first",
  "\xfd7zXZ": "compressed with xz. Unpack it first",
  "\x28\xb5\x2f\xfd": "compressed with zstd. Unpack it first",
  "version https://git-lfs": "a Git LFS pointer. Run git lfs pull",
};

type Format = "text" | "parquet" | "xlsx";

/** The first bytes and all of them, out of any gzip, with the format that they start. */
async function open(source: Source, name: string) {
  let { head, all } = await peekBytes(chunksOf(source), 32);
  if (startsWith(head, "\x1f\x8b")) ({ head, all } = await peekBytes(gunzip(all, name), 32));
  const format: Format = startsWith(head, "PAR1") ? "parquet" : startsWith(head, "PK\x03\x04") ? "xlsx" : "text";
  return { head, all, format };
}

/** A file's format and, for a workbook, the names of its visible sheets. */
export async function formatOf(source: Source, name = "input"): Promise<{ format: Format; sheets: string[] }> {
  const { all, format } = await open(source, name);
  if (format !== "xlsx") return { format, sheets: [] };
  return { format, sheets: (await import("./xlsx/workbook")).sheetNames(await wholeBytes(all, name), name) };
}

/** Delimited text, JSON, JSON Lines, Parquet or xlsx, gzipped or not, into a Table. */
export async function parseTable(source: Source, options: ParseOptions = {}): Promise<Table> {
  const { name = "input", encoding, sheet, holdsAttributes } = options;
  const { head, all, format } = await open(source, name);
  if (format === "parquet")
    return (await import("./parquet/read")).readParquet((await wholeBytes(all, name)).buffer, name);
  if (format === "xlsx")
    return (await import("./xlsx/workbook")).readSheet(await wholeBytes(all, name), { name, sheet, holdsAttributes });
  const refused = Object.entries(REFUSED).find(([magic]) => startsWith(head, magic));
  if (refused) throw new InputError(`${name}: is ${refused[1]}.`);

  const bytes = limited(all, name, FILE_LIMITS.streamedBytes, "Use a sample, or fewer columns.");
  const text = await peekText(decode(bytes, name, typeof source === "string" ? "utf-8" : encoding), 1 << 16);
  const start = text.head;
  if (/^\s*(```json|\/\/.*\s+[[{]|\{\s*["}]|\[\s*[[{\]])/.test(start)) return readJson(text.all, name);
  if (/^\s*<(!doctype|html|\?xml)/i.test(start))
    throw new InputError(`${name}: is HTML or XML. Export the table as CSV.`);
  const delimiter = /^(tab|\\t)$/.test(options.delimiter ?? "") ? "\t" : options.delimiter;
  return readDelimited(text.all, { name, delimiter, holdsAttributes });
}
