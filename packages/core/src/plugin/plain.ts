/** What a model file can hold: data, never code. */
export type Plain =
  | null
  | undefined
  | boolean
  | number
  | string
  | Uint8Array
  | Int32Array
  | Float32Array
  | Float64Array
  | readonly Plain[]
  | { readonly [key: string]: Plain };

export type Row = Readonly<Record<string, string | number | null>>;

/** A table about what a model has learned, for `ctxrec inspect` and the demo. */
export interface Summary {
  /** A fixed name that programs can look for, such as `segments`. */
  readonly id: string;
  readonly title: string;
  readonly rows: readonly Row[];
  /** True for a table that is meant for a chart, too long to print. */
  readonly chartOnly?: boolean;
}
