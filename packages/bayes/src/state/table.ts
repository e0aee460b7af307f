import { Overlay } from "@ctxrec/stats";

/** A row of numbers for each group. An update copies none of it: what it changes stands in `updated` until a save. */
export type Table = {
  readonly values: Float32Array;
  /** The row of a group that the table lacks. Its length is the table's width. */
  readonly blank: readonly number[];
  readonly updated?: Overlay<ArrayLike<number>>;
};

export const tableOf = (values: Float32Array, blank: number, width = 1): Table => ({
  values,
  blank: Array(width).fill(blank),
});

export const heightOf = ({ values, blank }: Table): number => values.length / blank.length;

export function valueAt({ values, blank, updated }: Table, group: number, column = 0): number {
  if (group < 0) return blank[column];
  const row = updated?.get(group);
  if (row) return row[column];
  const place = group * blank.length + column;
  return place < values.length ? values[place] : blank[column];
}

/** Do not write to it. */
export function rowAt({ values, blank, updated }: Table, group: number): ArrayLike<number> {
  if (group < 0) return blank;
  const start = group * blank.length;
  return updated?.get(group) ?? (start < values.length ? values.subarray(start, start + blank.length) : blank);
}

/** Rounded as a save would round them, so that saving changes no answer. */
export function withRows(table: Table, rows: Iterable<readonly [group: number, row: ArrayLike<number>]>): Table {
  let { updated } = table;
  for (const [group, row] of rows) updated = (updated ?? new Overlay()).with(group, Float32Array.from(row));
  return updated === table.updated ? table : { ...table, updated };
}

export const withoutRows = (table: Table, groups: readonly number[]): Table =>
  withRows(
    table,
    groups.map((group) => [group, table.blank]),
  );

/** The table with its updates written in. `order` lists the groups to keep, where they get new numbers. */
export function flattened(table: Table, order?: Int32Array): Table {
  const { values, blank, updated } = table;
  if (!updated && !order) return table;
  const width = blank.length;
  let height = heightOf(table);
  updated?.forEach((_, group) => {
    height = Math.max(height, group + 1);
  });
  const all = new Float32Array(height * width);
  all.set(values);
  for (let start = values.length; start < all.length; start += width) all.set(blank, start);
  updated?.forEach((row, group) => {
    all.set(row, group * width);
  });
  if (!order) return { values: all, blank };
  const kept = new Float32Array(order.length * width);
  for (let place = 0; place < order.length; place++)
    for (let k = 0; k < width; k++)
      kept[place * width + k] = order[place] < height ? all[order[place] * width + k] : blank[k];
  return { values: kept, blank };
}
