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
}

export const textOf = ({ texts }: Column, code: number): string => texts.at(code) as string;
export const textAt = (column: Column, row: number): string => textOf(column, column.codes[row]);
