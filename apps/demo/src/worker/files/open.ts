import type { Table } from "@ctxrec/data";
import { parseTable } from "@ctxrec/io";
import { formatOf } from "@ctxrec/io/internal";
import { type OpenFile, RATINGS, titleOf, UNUSED } from "../../files/list";
import { type Fault, faultOf } from "../../words/fault";
import { roleByName } from "./roles";

/** A file as far as it could be read. Its role is filled in as it is told. */
export interface Opened {
  readonly file: OpenFile;
  role?: string;
  readonly isText: boolean;
  table?: Table;
  fault?: Fault;
}

export function parse(file: OpenFile, role: string): Promise<Table> {
  const { bytes, sheet, options } = file;
  const holdsAttributes = role !== RATINGS;
  return parseTable(bytes as Blob, {
    ...{ name: titleOf(file), encoding: options.encoding, delimiter: options.delimiter, holdsAttributes },
    sheet: sheet ?? (holdsAttributes ? role : undefined),
  });
}

async function openOne(file: OpenFile, isText: boolean): Promise<Opened> {
  const opened = { file, role: file.role, isText };
  try {
    return { ...opened, table: await parse(file, file.role ?? roleByName(file) ?? RATINGS) };
  } catch (error) {
    // A workbook may have sheets of notes beside its tables.
    return file.sheet && !file.role ? { ...opened, role: UNUSED } : { ...opened, fault: faultOf(error) };
  }
}

/** A workbook that is new to the list gives an entry for each of its sheets. */
export async function open(file: OpenFile): Promise<Opened[]> {
  const { bytes, name, role } = file;
  if (!bytes || role === UNUSED) return [{ file, role, isText: false }];
  const failed = (fault: Fault) => [{ file, role, isText: false, fault }];
  const isReadable = await bytes
    .slice(0, 1)
    .arrayBuffer()
    .then(Boolean, () => false);
  if (!isReadable)
    return failed({ message: `${name} is a folder, or has changed on disk. Drop the file again.`, fields: [] });
  try {
    const { format, sheets } = await formatOf(bytes, name);
    if (role || file.sheet || sheets.length < 2) return [await openOne(file, format === "text")];
    return Promise.all(sheets.map((sheet) => openOne({ ...file, sheet, id: `${file.id}/${sheet}` }, false)));
  } catch (error) {
    return failed(faultOf(error));
  }
}
