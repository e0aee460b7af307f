import { gather } from "../../arrays/columns";
import { numbering } from "../../cube/renumber";

/** An array of strings is one. A column of millions keeps most as bytes, and decodes them on demand. */
export interface Texts {
  readonly length: number;
  at(code: number): string | undefined;
}

/** Row r holds the text `texts.at(codes[r])`, as it was written. Texts are in order of first use; "" is an empty cell. */
export interface Column {
  readonly name: string;
  readonly texts: Texts;
  readonly codes: Int32Array;
  /** Where a program gave only numbers, only Dates or only lists of numbers: those, by code, so that no text is parsed. */
  readonly typed?: Typed;
  /** 1 for each row that is an object without this field, which unlike null erases no attribute. */
  readonly absent?: Uint8Array;
}

/** NaN or undefined is an empty cell. A Date is in milliseconds since 1970. */
export type Typed =
  | { readonly kind: "number" | "date"; at(code: number): number }
  | { readonly kind: "list"; at(code: number): ArrayLike<number> | undefined };

export const textOf = ({ texts }: Column, code: number): string => texts.at(code) as string;
export const textAt = (column: Column, row: number): string => textOf(column, column.codes[row]);

/** The given rows, with only the texts that they use. */
export function selectColumn({ name, texts, codes, typed }: Column, rows: Int32Array): Column {
  const { old, renumber } = numbering(texts.length);
  return {
    name,
    codes: renumber(gather(codes, rows, new Int32Array(rows.length)), true),
    texts: { length: old.length, at: (code) => texts.at(old[code]) },
    ...(typed && { typed: { kind: typed.kind, at: (code: number) => typed.at(old[code]) } as Typed }),
  };
}
