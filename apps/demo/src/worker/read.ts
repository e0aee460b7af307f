import { buildDataset, fitsRole, InputError, type Reading, type Schema, schemaOptions, type Table } from "@ctxrec/data";
import { type ParseOptions, parseTable } from "@ctxrec/io";
import * as z from "zod";
import { type Form, formOf } from "./catalogue";

/** What a file holds: `ratings`, or the attributes of `users`, of `items` or of the context that it names. */
export interface Sheet {
  readonly file: File;
  readonly role?: string;
}

export interface Upload {
  readonly sheets: readonly Sheet[];
  readonly options?: Schema & Pick<ParseOptions, "encoding" | "delimiter" | "sheet">;
  /** What is open now. Tables of users or items that come alone are added to it. */
  readonly onto?: Upload;
}

export interface Read extends Pick<Reading, "data" | "notes"> {
  /** Absent for the simulated world. */
  readonly upload?: Upload;
}

type Parsed = Required<Sheet> & { readonly table: Table };

const text = z.string().optional();
const readingOptions = schemaOptions.extend({ encoding: text, delimiter: text, sheet: text });

const HINTS: Partial<Record<keyof typeof readingOptions.shape, string>> = {
  context: "The context columns, if not all the others",
  ignore: "Columns to leave out",
  types: 'Such as {"hour": "number"}',
  missing: "The texts that mean unknown",
  dateOrder: "Whether 03/04/2024 has the day or the month first",
  decimal: "The decimal mark",
  implicit: "Read a log, whose rating column holds counts",
  skipInvalid: "Skip and count rows with a bad value",
  encoding: "Such as windows-1252",
  delimiter: "One or two characters, or tab",
  sheet: "The sheet of a workbook that holds the ratings",
};

export function readingForm(): Form {
  const fields = Object.entries(formOf(readingOptions));
  return Object.fromEntries(
    fields.map(([name, field]) => [name, { ...field, description: HINTS[name as keyof typeof HINTS] }]),
  );
}

const has = ({ columns }: Table, role: "user" | "item" | "rating") => columns.some(({ name }) => fitsRole(name, role));

/** `movies.csv`, `users.dat`, `u.item`. */
function roleByName({ name }: File): string | undefined {
  const role = (["user", "item"] as const).find((role) => name.split(".").some((part) => fitsRole(part, role)));
  return role && `${role}s`;
}

function roleByColumns(table: Table, file: File): string {
  const [user, item, rating] = [has(table, "user"), has(table, "item"), has(table, "rating")];
  if (user && item && rating) return "ratings";
  // A table of users may well have a column such as `place` or `title`.
  if (user && item) return roleByName(file) === "users" ? "users" : "ratings";
  return roleByName(file) ?? (rating ? "ratings" : user ? "users" : item ? "items" : table.columns[0].name);
}

async function parse({ sheets, options = {} }: Upload): Promise<Parsed[]> {
  const { encoding, delimiter, sheet } = options;
  const parsed: Parsed[] = [];
  for (const { file, role } of sheets) {
    const likely = role ?? roleByName(file) ?? "ratings";
    const format = likely === "ratings" ? { delimiter, sheet } : { sheet: likely, holdsAttributes: true };
    const table = await parseTable(file, { name: file.name, encoding, ...format });
    parsed.push({ file, table, role: role ?? roleByColumns(table, file) });
  }
  return parsed;
}

function build(parsed: readonly Parsed[], { encoding, delimiter, sheet, ...schema }: Upload["options"] = {}) {
  const tables = new Map<string, Table>();
  for (const { role, table } of parsed) {
    const other = tables.get(role);
    if (other)
      throw new InputError(
        `${other.source} and ${table.source} both hold ${role}. Remove one, or change what it holds.`,
      );
    tables.set(role, table);
  }
  const { ratings, users, items, ...attributes } = Object.fromEntries(tables);
  if (!ratings) throw new InputError("None of these files holds ratings. Add one that does, or say which it is.");
  const { data, notes } = buildDataset(ratings, { ...schema, users, items, attributes });
  return { data, notes };
}

/** Reads the files, and returns them too, each with the role that it was given. */
export async function readFiles(upload: Upload): Promise<Read> {
  let parsed = await parse(upload);
  const onto = parsed.every(({ role }) => role === "users" || role === "items") ? upload.onto : undefined;
  if (onto) {
    const kept = onto.sheets.filter(({ role }) => !parsed.some((added) => added.role === role));
    parsed = [...(await parse({ ...onto, sheets: kept })), ...parsed];
  } else if (parsed.length === 1 && !upload.sheets[0].role) parsed = [{ ...parsed[0], role: "ratings" }];
  const options = { ...onto?.options, ...upload.options };
  const read: Upload = { sheets: parsed.map(({ file, role }) => ({ file, role })), options };
  return { ...build(parsed, options), upload: read };
}
