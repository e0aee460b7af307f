import { inZone } from "../values/zones";

interface ArrowType {
  readonly typeId: number;
  readonly scale?: number;
  readonly timezone?: string | null;
}

/** What is used of a Table or RecordBatch of apache-arrow, which therefore need not be installed. */
export interface ArrowTable {
  readonly numRows: number;
  readonly schema: { readonly fields: readonly { readonly name: string; readonly type: ArrowType }[] };
  getChildAt(index: number): Iterable<unknown> | null;
}

export const isArrow = (rows: object): rows is ArrowTable => "getChildAt" in rows && "schema" in rows;

// From the Type enum of Arrow's format.
const [DECIMAL, DATE, TIMESTAMP, LIST, FIXED_LIST] = [7, 8, 10, 12, 16];

function converterFor({ typeId, scale, timezone }: ArrowType): (value: unknown) => unknown {
  if (typeId === DECIMAL) return (unscaled) => (scale ? Number(`${unscaled}e-${scale}`) : String(unscaled));
  if (typeId === LIST || typeId === FIXED_LIST) return (list) => [...(list as Iterable<unknown>)];
  if (typeId !== DATE && typeId !== TIMESTAMP) return (value) => value;
  if (!timezone || timezone === "UTC") return (time) => new Date(Number(time));
  // A Date would lose the local hour.
  const local = inZone(timezone);
  return (time) => local(new Date(Math.floor(Number(time))));
}

function* valuesOf(vector: Iterable<unknown>, type: ArrowType) {
  const convert = converterFor(type);
  for (const value of vector) yield value === null || value === undefined ? null : convert(value);
}

/** Each column's name and its values, as a program would give them in rows. */
export const arrowColumns = (table: ArrowTable): [string, Iterable<unknown>][] =>
  table.schema.fields.map(({ name, type }, k) => [name, valuesOf(table.getChildAt(k) ?? [], type)]);
