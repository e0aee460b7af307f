import { InputError, type Table } from "@ctxrec/data";
import { chunksOf, FILE_LIMITS, gunzip, limited, peek, type Source, startsWith, whole } from "./bytes";
import { toUtf8 } from "./decode";
import { readDelimited } from "./delimited";
import { readJson } from "./json";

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

/** Delimited text, JSON, JSON Lines, Parquet or xlsx, gzipped or not, into a Table. */
export async function parseTable(source: Source, options: ParseOptions = {}): Promise<Table> {
  const { name = "input", encoding, sheet, holdsAttributes } = options;
  let { head, all } = await peek(chunksOf(source), 32);
  if (startsWith(head, "\x1f\x8b")) ({ head, all } = await peek(gunzip(all, name), 32));
  if (startsWith(head, "PAR1")) return (await import("./parquet")).readParquet((await whole(all, name)).buffer, name);
  if (startsWith(head, "PK\x03\x04"))
    return (await import("./workbook")).readSheet(await whole(all, name), { name, sheet, holdsAttributes });
  const refused = Object.entries(REFUSED).find(([magic]) => startsWith(head, magic));
  if (refused) throw new InputError(`${name}: is ${refused[1]}.`);

  const utf8 = toUtf8(all, name, typeof source === "string" ? "utf-8" : encoding);
  const text = await peek(limited(utf8, name, FILE_LIMITS.streamedBytes, "Use a sample, or fewer columns."), 1 << 16);
  const start = new TextDecoder().decode(text.head.subarray(0, 1 << 16));
  if (/^\s*(```json|\/\/.*\s+[[{]|\{\s*["}]|\[\s*[[{\]])/.test(start)) return readJson(text.all, name, start);
  if (/^\s*<(!doctype|html|\?xml)/i.test(start))
    throw new InputError(`${name}: is HTML or XML. Export the table as CSV.`);
  const delimiter = /^(tab|\\t)$/.test(options.delimiter ?? "") ? "\t" : options.delimiter;
  return readDelimited(text.all, { name, delimiter, holdsAttributes });
}
