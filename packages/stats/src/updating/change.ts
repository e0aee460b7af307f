import { type Dataset, ITEM, selectRows, UNKNOWN, USER } from "@ctxrec/data";
import { concatDatasets, keepDimensions, matchCells, type Projection, project, rowsWhere } from "@ctxrec/data/internal";

/** Core's `Change`, which says what each field means. */
export interface RowChange {
  readonly added: Dataset;
  readonly removed: Dataset;
  readonly kept: Dataset;
  readonly forget: readonly number[];
  readonly redescribed?: readonly (readonly number[])[];
}

export const filterRows = (data: Dataset, test: (row: number) => boolean): Dataset =>
  selectRows(data, rowsWhere(data.size, test));

/** The rows whose ratings are known. A file of format 1 kept none. */
export const withRatings = (data: Dataset): Dataset => filterRows(data, (row) => !Number.isNaN(data.ratings[row]));

/** Those of `rows` whose user and item are together in one of `among`. `rows` should come by user. */
export function rowsOfPairs(rows: Dataset, among: readonly Dataset[]): Int32Array {
  const itemsOf = new Map<number, Set<number>>();
  for (const { size, codes } of among)
    for (let row = 0; row < size; row++)
      itemsOf.set(codes[USER][row], (itemsOf.get(codes[USER][row]) ?? new Set<number>()).add(codes[ITEM][row]));
  const [users, items] = rows.codes;
  const found: number[] = [];
  for (let row = 0; row < rows.size; ) {
    const user = users[row];
    const own = itemsOf.get(user);
    // One bit for each item's last five, which rules most rows out without a look-up.
    let bits = 0;
    for (const item of own ?? []) bits |= 1 << item;
    for (; row < rows.size && users[row] === user; row++)
      if ((bits >> items[row]) & 1 && own?.has(items[row])) found.push(row);
  }
  return Int32Array.from(found);
}

/** The rows that have each code. */
export function rowsByCode(codes: Int32Array): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const [row, code] of codes.entries()) if (!groups.get(code)?.push(row)) groups.set(code, [row]);
  return groups;
}

/** Numbers the members that occur in some columns from 0, so that arrays over them are as short as the change. */
export function renumbered(given: readonly Int32Array[]): { members: number[]; columns: Int32Array[] } {
  const places = new Map<number, number>();
  const placeOf = (code: number) => (code < 0 ? UNKNOWN : (places.get(code) ?? places.set(code, places.size).size - 1));
  const columns = given.map((codes) => codes.map(placeOf));
  return { members: [...places.keys()], columns };
}

/** The same rows in a space of only the users and items that they name. `members` has those two lists of old codes. */
export function compacted(data: Dataset): { data: Dataset; members: number[][] } {
  const own = data.codes.slice(0, 2).map((codes) => renumbered([codes]));
  const dimensions = data.space.dimensions.map((dimension, d) =>
    own[d]
      ? { ...dimension, members: own[d].members.map((code) => dimension.members[code]), attributes: [] }
      : dimension,
  );
  const codes = data.codes.map((column, d) => own[d]?.columns[0] ?? column);
  return { data: { ...data, codes, space: { ...data.space, dimensions } }, members: own.map(({ members }) => members) };
}

/** As `project` on two dimensions, at a cost that does not follow their sizes. */
function averaged(rows: Dataset): Projection {
  const { data, members } = compacted(rows);
  const pairs = project(data, [0, 1]);
  return { ...pairs, space: rows.space, codes: pairs.codes.map((codes, d) => codes.map((at) => members[d][at])) };
}

/**
 * The change as a model sees it that was fitted on a projection on the user and one other dimension: each pair that it
 * touches leaves with its old average and comes back with the new.
 */
export function projectChange(change: RowChange, dimensions: readonly number[]): RowChange & { added: Projection } {
  const [added, removed, kept] = [change.added, change.removed, change.kept].map((rows) =>
    keepDimensions(rows, dimensions),
  );
  const redescribed = dimensions.map((d) => change.redescribed?.[d] ?? []);
  const pairsOnly = (rows: Dataset) => ({ ...rows, values: [null, null], events: undefined, sessions: undefined });
  const touched = matchCells(pairsOnly(added), pairsOnly(kept));
  const [same, other] = [true, false].map((side) => filterRows(kept, (row) => touched[row] >= 0 === side));
  return {
    added: averaged(concatDatasets([withRatings(same), added])),
    removed: averaged(concatDatasets([same, removed])),
    kept: averaged(other),
    forget: change.forget,
    redescribed,
  };
}
