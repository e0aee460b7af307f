import { rowsWhere } from "../arrays/columns";
import { UNKNOWN } from "../arrays/groups";
import { type Conventions, type Dataset, type Dimension, ITEM, type Space } from "../cube/cube";
import { selectRows } from "../cube/rows";
import { latestOfEachCell } from "../cube/same-cell";
import { InputError } from "../errors";
import { type Vocabulary, vocabulary } from "../keys";
import { counted, quote } from "../messages";
import type { Sheet } from "./attributes/attribute-tables";
import { type Description, withMembers } from "./attributes/read-values";
import type { Matched } from "./roles/match-columns";
import { type Column, textAt, textOf } from "./tables/column";
import { badValue, selectTableRows, type Table } from "./tables/table";
import { encodeMeasured, encodeNamed, keyOf } from "./values/encode-column";
import { type Field, fieldOf, perRow, readNumbers } from "./values/field";

/** Where the ratings, and each dimension's members and attributes, come from. */
export interface Plan extends Matched {
  readonly table: Table;
  readonly sheets: readonly (Sheet | undefined)[];
  readonly conventions: Conventions;
  readonly skipInvalid?: boolean;
}

export interface Reading {
  readonly data: Dataset;
  /** What was decided or left out, for people to read. */
  readonly notes: readonly string[];
  /** The table's row for each row of the Dataset. Absent where all were kept. */
  readonly kept?: Int32Array;
}

const ROUNDED_ID = /^\d[.,]\d+E\+\d\d$/;
/** Stands for the member in a row of totals, which has none. */
const TOTAL = -2;
const SKIP = "Correct it, or skip such rows with skipInvalid (--skip-invalid).";
/** Squares and sums of larger ratings overflow the single-precision kernels. */
const LARGEST_RATING = 1e15;

function readRatings(field: Field, implicit: boolean): Float64Array {
  const ratings = readNumbers(field, () => {}, false);
  ratings.forEach((rating, code) => {
    if (Number.isNaN(rating)) field.reject(code, `is not a number. ${SKIP}`);
    else if (Math.abs(rating) > LARGEST_RATING) field.reject(code, `is past the limit of 1e15. ${SKIP}`);
    else if (implicit && rating < 0) field.reject(code, `is negative, which a log's weight cannot be. ${SKIP}`);
  });
  return perRow(field.column, ratings);
}

function addMembers(field: Field, position: number, add: Vocabulary["add"], advice = SKIP): Int32Array {
  const encoded = encodeNamed(field, position, (text, code) => {
    if (position > ITEM || !ROUNDED_ID.test(text)) return add(text);
    field.reject(code, "is an id that a spreadsheet has rounded. Export the column as text.");
    return UNKNOWN;
  }).members;
  for (
    let code = position <= ITEM ? encoded.indexOf(UNKNOWN) : -1;
    code >= 0;
    code = encoded.indexOf(UNKNOWN, code + 1)
  )
    field.reject(code, `is empty. ${advice}`);
  return perRow(field.column, encoded);
}

function describeMembers({ key, fields }: Sheet, position: number, members: Vocabulary, notes: string[]): Description {
  const rows = new Map<number, number>();
  const last = textAt(key.column, key.table.size - 1).trim();
  const hasTotal = /^((grand )?totals?|sum):?$/i.test(last) && members.find(last) === UNKNOWN;
  if (hasTotal) notes.push(`${key.table.source}: skipped the last row, ${quote(last)}.`);
  const add = (text: string) => (hasTotal && text.trim() === last ? TOTAL : members.add(text));
  addMembers(key, position, add, "Fill it in, or delete the row.").forEach((member, row) => {
    rows.set(member, row);
  });
  const repeats = key.table.size - rows.size;
  if (repeats > 0)
    notes.push(
      `${key.table.source}: ${counted(repeats, "row")} repeated an earlier ${key.column.name}; the last wins.`,
    );
  return { rows, fields };
}

function checkOverlap({ key }: Sheet, rated: Field, members: Vocabulary): void {
  for (let row = 0; row < key.table.size; row++) if (members.find(textAt(key.column, row)) !== UNKNOWN) return;
  const example = key.table.size > 0 ? `, such as "${textOf(key.column, 0)}",` : "";
  throw new InputError(
    `${key.table.source}: no ${key.column.name}${example} matches any ${rated.column.name} in ${rated.table.source}, such as "${textOf(rated.column, 0)}". Write them alike in both.`,
  );
}

/** Reads ratings into a space, and appends the members that it lacks. */
export function fill(space: Space, plan: Plan): Reading {
  const { table, sheets, conventions } = plan;
  const notes: string[] = [];
  const rejected = new Map<Column, Set<number>>();
  let firstRejection: string | undefined;

  function fieldFor(column: Column, known?: readonly string[]): Field {
    const field = fieldOf(table, column, conventions, known);
    if (!plan.skipInvalid) return field;
    const reject = (code: number, problem: string) => {
      firstRejection ??= badValue(table, column, code, problem.split(". ")[0]).message;
      rejected.set(column, (rejected.get(column) ?? new Set<number>()).add(code));
    };
    return { ...field, reject };
  }

  function readDimension(dimension: Dimension, position: number) {
    const [column, sheet] = [plan.dimensions[position], sheets[position]];
    const field = column && fieldFor(column, position > ITEM ? dimension.members : []);
    const unknown = () => new Int32Array(table.size).fill(UNKNOWN);
    if (dimension.type !== "category") {
      if (!field) return { dimension, codes: unknown(), values: new Float64Array(table.size).fill(Number.NaN) };
      const advice = `Correct it, skip such rows (--skip-invalid), or make it a category (--types ${dimension.name}=category).`;
      const reject: Field["reject"] = (code, problem) => field.reject(code, `${problem}. ${advice}`);
      const { members, numbers } = encodeMeasured({ ...field, reject }, dimension);
      return { dimension, codes: perRow(column, members), values: numbers && perRow(column, numbers) };
    }
    const members = vocabulary(dimension.name, dimension.members, keyOf(position));
    const codes = field ? addMembers(field, position, members.add) : unknown();
    if (sheet && field && dimension.members.length === 0) checkOverlap(sheet, field, members);
    const description = sheet && describeMembers(sheet, position, members, notes);
    const added = members.values().slice(dimension.members.length);
    const bare = description && added.filter((_, k) => !description.rows.has(dimension.members.length + k));
    if (sheet && bare?.length)
      notes.push(
        `${sheet.key.table.source} has no row for ${counted(bare.length, dimension.name)}, such as ${quote(bare[0])}.`,
      );
    return { dimension: withMembers(dimension, members.values(), description), codes, values: null };
  }

  const ratings = plan.rating
    ? readRatings(fieldFor(plan.rating), space.implicit)
    : new Float64Array(table.size).fill(1);
  const read = space.dimensions.map(readDimension);
  const data: Dataset = {
    space: { ...space, dimensions: read.map(({ dimension }) => dimension) },
    size: table.size,
    codes: read.map(({ codes }) => codes),
    values: read.map(({ values }) => values),
    ratings,
  };

  if (firstRejection) return fillWithout(space, plan, rejected, firstRejection);
  const kept = latestOfEachCell(data);
  if (!kept) return { data, notes };
  const rule = space.implicit ? "they add up" : "the latest wins";
  notes.push(`${counted(data.size - kept.length, "row")} repeated a user, item and context; ${rule}.`);
  return { data: selectRows(data, kept), notes, kept };
}

/** Reads again without the rows that hold a rejected text, so that no id which only they have becomes a member. */
function fillWithout(space: Space, plan: Plan, rejected: Map<Column, Set<number>>, example: string): Reading {
  const bad = [...rejected];
  const rows = rowsWhere(plan.table.size, (row) => !bad.some(([column, codes]) => codes.has(column.codes[row])));
  if (rows.length === 0) throw new InputError(`no row can be read. ${example}`);
  const table = selectTableRows(plan.table, rows);
  const again = (column?: Column) => column && table.columns[plan.table.columns.indexOf(column)];
  const reading = fill(space, { ...plan, table, dimensions: plan.dimensions.map(again), rating: again(plan.rating) });
  const note = `Skipped ${counted(plan.table.size - rows.length, "row")} with a bad value, such as ${example}.`;
  return { data: reading.data, notes: [note, ...reading.notes], kept: reading.kept?.map((row) => rows[row]) ?? rows };
}
