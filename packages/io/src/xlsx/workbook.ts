// read-excel-file misreads merged cells, durations and the 1904 calendar, and a long id must never be a double. So this
// folder reads the few parts that a table needs, over libraries for the zip, the XML and the number formats.
import { InputError, type Table } from "@ctxrec/data";
import { option, pastLimit, say } from "@ctxrec/data/internal";
import { unzipSync } from "fflate";
import { type Chunks, damaged, FILE_LIMITS } from "../bytes";
import { type DelimitedOptions, readDelimited } from "../text/delimited";
import { csvChunks } from "../write";
import { cellReader } from "./cells";
import { type Grid, readGrid } from "./sheet";
import { elementsOf } from "./xml";

type Options = DelimitedOptions & { readonly sheet?: string };

/** Looks at the archive's list of contents before anything is unpacked. */
function unpack(bytes: Uint8Array, name: string): Record<string, Uint8Array | undefined> {
  let [size, isWorkbook] = [0, false];
  unzipSync(bytes, {
    filter(entry) {
      size += entry.originalSize;
      isWorkbook ||= entry.name === "xl/workbook.xml";
      return false;
    },
  });
  if (!isWorkbook)
    throw new InputError(`${name}: is a zip archive, not an xlsx workbook. Unpack it, or save it as CSV.`);
  if (size > FILE_LIMITS.wholeBytes)
    throw pastLimit(name, FILE_LIMITS.wholeBytes, "bytes unpacked", "Save it as CSV, which streams.");
  return unzipSync(bytes, { filter: (entry) => /\.(xml|rels)$/.test(entry.name) });
}

/** The sheets that hold cells, as a chart's does not. */
function sheetsOf(bytes: Uint8Array, name: string) {
  const files = unpack(bytes, name);
  const links = elementsOf(files["xl/_rels/workbook.xml.rels"], "Relationship");
  const linked = (kind: string) => links.filter(({ Type }) => Type?.endsWith(`/${kind}`));
  const partOf = (target = "") => files[target.startsWith("/") ? target.slice(1) : `xl/${target}`];
  const [styles, strings] = ["styles", "sharedStrings"].map((kind) => partOf(linked(kind)[0]?.Target));
  const workbook = files["xl/workbook.xml"];
  const cellText = cellReader({ workbook, styles, strings });
  const sheets = new Map(elementsOf(workbook, "sheet").map((sheet) => [sheet.id, sheet]));
  return linked("worksheet").flatMap(({ Id, Target }) => {
    const { name: title, state = "visible" } = sheets.get(Id) ?? {};
    return title ? [{ title, hidden: state !== "visible", read: () => readGrid(partOf(Target), cellText, name) }] : [];
  });
}

/** The sheet that is named for the table, or else the only table that a person sees. */
function chooseSheet(bytes: Uint8Array, { name, sheet, holdsAttributes }: Options): Grid {
  const sheets = sheetsOf(bytes, name);
  const wanted = sheet ?? "ratings";
  const named = sheets.find(({ title }) => title.toLowerCase() === wanted.toLowerCase())?.read();
  if (named && named.width > 0) return named;

  const shown = sheets.filter(({ hidden }) => !hidden).map(({ title, read }) => ({ title, ...read() }));
  const filled = shown.filter(({ width }) => width > 0);
  if (filled.length === 0) throw new InputError(`${name}: is empty`);
  // Sheets of notes have one column.
  const tables = filled.length > 1 ? filled.filter(({ width }) => width > 1) : filled;
  if (tables.length === 1 && (sheet === undefined || holdsAttributes)) return tables[0];
  const advice = holdsAttributes ? `Name the one to read "${wanted}"` : say`Choose one with ${option("sheet")}`;
  const titles = filled.map(({ title }) => title).join(", ");
  throw new InputError(say`${name}: has the sheets ${titles}, but no "${wanted}". ${advice}.`);
}

async function* asCsv({ rows, width }: Grid): Chunks<string> {
  const [first, ...rest] = Array.from(rows, (cells) => Array.from({ length: width }, (_, k) => cells?.[k] ?? ""));
  yield* csvChunks(first, rest);
}

/** Reads one sheet as its CSV export would be read, so that titles, empty rows and headers are treated alike. */
export async function readSheet(bytes: Uint8Array, options: Options): Promise<Table> {
  try {
    return await readDelimited(asCsv(chooseSheet(bytes, options)), { ...options, delimiter: ",", unit: "row" });
  } catch (error) {
    throw damaged(options.name, "an xlsx workbook", error);
  }
}

export function sheetNames(bytes: Uint8Array, name: string): string[] {
  try {
    return sheetsOf(bytes, name).flatMap(({ title, hidden }) => (hidden ? [] : [title]));
  } catch (error) {
    throw damaged(name, "an xlsx workbook", error);
  }
}
