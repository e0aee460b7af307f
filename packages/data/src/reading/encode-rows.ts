import { rowsWhere } from "../arrays/columns";
import { UNKNOWN } from "../arrays/groups";
import { type Conventions, type Dataset, type Dimension, ITEM, type Space } from "../cube/cube";
import { selectCells, selectRows } from "../cube/rows";
import { latestOfEachCell } from "../cube/same-cell";
import { InputError } from "../errors";
import { type Vocabulary, vocabulary } from "../keys";
import { counted, type Message, option, say, wordMessage } from "../messages";
import type { AttributeSource } from "./attributes/attribute-tables";
import { describeMembers } from "./attributes/describe-members";
import { readEvents, weighEvents } from "./events/event-types";
import { readSessions } from "./events/sessions";
import { rolesIn } from "./events/settle-rows";
import { againstColumns, type Matched } from "./roles/match-columns";
import type { Schema } from "./schema";
import { type Column, textAt, textOf } from "./tables/column";
import { badValue, selectTableRows, type Table } from "./tables/table";
import { encodeIds, encodeMeasured, keyOf } from "./values/encode-column";
import { type Field, fieldOf, perRow } from "./values/field";
import { readAmounts, readRatings, SKIP, turnAgainst } from "./values/ratings";

/** Where the ratings, and each dimension's members and attributes, come from. */
interface Plan extends Matched {
  readonly table: Table;
  /** For each dimension. A later table overrules an earlier one. */
  readonly sources: readonly (readonly AttributeSource[])[];
  readonly conventions: Conventions;
  readonly schema: Schema;
}

export interface Reading {
  readonly data: Dataset;
  /** What was decided or left out, for people to read. */
  readonly notes: readonly string[];
  /** The same notes with their options as data, for an interface that spells them its own way. */
  readonly messages: readonly Message[];
  /** The table's row for each row of the Dataset. Absent where all were kept. */
  readonly kept?: Int32Array;
  /** In a log whose rows added up, how many of the table's rows each row of the Dataset stands for. */
  readonly repeats?: Int32Array;
  /** For each dimension, the members that its attribute table names. */
  readonly described: readonly (readonly number[])[];
  /** For each dimension, the members that were known before and now have other attributes. */
  readonly changed: readonly (readonly number[])[];
}

/** A reading with notes before its own, from a table that was itself these rows of another. */
export function readingAfter(reading: Reading, earlier: readonly (string | Message)[], rows?: Int32Array): Reading {
  const messages = [...earlier.map((note) => (typeof note === "string" ? [note] : note)), ...reading.messages];
  const kept = rows ? (reading.kept?.map((row) => rows[row]) ?? rows) : reading.kept;
  return { ...reading, messages, notes: messages.map((message) => wordMessage(message)), ...(kept && { kept }) };
}

function checkOverlap({ key }: AttributeSource, rated: Field, members: Vocabulary): void {
  for (let row = 0; row < key.table.size; row++) if (members.find(textAt(key.column, row)) !== UNKNOWN) return;
  const example = key.table.size > 0 ? `, such as "${textOf(key.column, 0)}",` : "";
  throw new InputError(
    `${key.table.source}: no ${key.column.name}${example} matches any ${rated.column.name} in ${rated.table.source}, such as "${textOf(rated.column, 0)}". Write them alike in both.`,
  );
}

function readDimension(dimension: Dimension, position: number, field: Field | undefined, { table, sources }: Plan) {
  const unknown = () => new Int32Array(table.size).fill(UNKNOWN);
  if (dimension.type !== "category") {
    const same = { dimension, described: [], changed: [], notes: [] };
    if (!field) return { ...same, codes: unknown(), values: new Float64Array(table.size).fill(Number.NaN) };
    const advice = say`Correct it, skip such rows with ${option("skipInvalid")}, or give ${option("types", { [dimension.name]: "category" })}.`;
    const reject: Field["reject"] = (code, problem) => field.reject(code, problem, advice);
    const { members, numbers } = encodeMeasured({ ...field, reject }, dimension);
    return { ...same, codes: perRow(field.column, members), values: numbers && perRow(field.column, numbers) };
  }
  const members = vocabulary(dimension.name, dimension.members, keyOf(position));
  const codes = field ? encodeIds(field, position, members.add, SKIP) : unknown();
  const own = sources[position].find(({ joined }) => !joined);
  if (own && field && dimension.members.length === 0) checkOverlap(own, field, members);
  return { ...describeMembers(dimension, position, members, sources[position]), codes, values: null };
}

/** Sets aside the rows that were not rated, and settles those that repeat a cell. */
function settleCells(all: Dataset): Pick<Reading, "data" | "kept" | "repeats" | "notes"> {
  const rowsThat = (rated: boolean) => rowsWhere(all.size, (row) => Number.isNaN(all.ratings[row]) !== rated);
  const rated = all.ratings.includes(Number.NaN) ? rowsThat(true) : undefined;
  const data = rated ? selectRows(all, rated) : all;
  const against = all.space.implicit ? all.ratings.reduce((count, weight) => count + Number(weight <= 0), 0) : 0;
  const counts = all.space.implicit ? new Int32Array(data.size).fill(1) : undefined;
  const latest = latestOfEachCell(data, counts);
  const notes = [
    against &&
      `Evidence against an item, as a return or a dislike is: ${counted(against, "row")} with a weight of 0 or less.`,
    rated && `Events without a rating, which count as met: ${counted(all.size - data.size, "row")}.`,
    latest &&
      `${counted(data.size - latest.length, "row")} repeated a user, item and context; ${all.space.implicit ? "they add up" : "the latest wins"}.`,
  ].filter((note) => typeof note === "string");
  return {
    data: {
      ...(latest ? selectRows(data, latest) : data),
      ...(rated && { unrated: selectCells(all, rowsThat(false)) }),
    },
    kept: rated ? (latest?.map((row) => rated[row]) ?? rated) : latest,
    ...(counts && latest && { repeats: latest.map((row) => counts[row]) }),
    notes,
  };
}

/** Reads ratings into a space, and appends the members and event types that it lacks. */
export function encodeRows(space: Space, plan: Plan): Reading {
  const { table, conventions, schema } = plan;
  const rejected = new Map<Column, Set<number>>();
  let firstRejection: string | undefined;

  function fieldFor(column: Column, known?: readonly string[]): Field {
    const field = fieldOf(table, column, conventions, known);
    if (!schema.skipInvalid) return field;
    const reject = (code: number, problem: string) => {
      firstRejection ??= badValue(table, column, code, problem).message;
      rejected.set(column, (rejected.get(column) ?? new Set<number>()).add(code));
    };
    return { ...field, reject };
  }

  const rating = plan.rating && fieldFor(plan.rating);
  const weighed = plan.event && readEvents(fieldFor(plan.event), space, schema.events);
  let ratings: Float64Array = new Float64Array(table.size).fill(1);
  if (rating) ratings = space.implicit ? readAmounts(rating, Boolean(weighed)) : readRatings(rating);
  for (const column of againstColumns(space, table, schema)) turnAgainst(ratings, fieldFor(column));
  if (weighed) weighEvents(ratings, weighed.events, weighed.types);
  const types = weighed?.types.length ? weighed.types : space.events;
  const sessions = plan.session && readSessions(fieldFor(plan.session));
  const read = space.dimensions.map((dimension, position) => {
    const column = plan.dimensions[position];
    return readDimension(
      dimension,
      position,
      column && fieldFor(column, position > ITEM ? dimension.members : []),
      plan,
    );
  });
  if (firstRejection) return encodeWithout(space, plan, rejected, firstRejection);

  const { kept, notes, ...cells } = settleCells({
    space: { ...space, dimensions: read.map(({ dimension }) => dimension), ...(types && { events: types }) },
    size: table.size,
    codes: read.map(({ codes }) => codes),
    values: read.map(({ values }) => values),
    ratings,
    ...(types && { events: weighed?.events ?? new Int32Array(table.size).fill(UNKNOWN) }),
    ...(sessions?.some((session) => session !== UNKNOWN) && { sessions }),
  });
  const [described, changed] = [read.map((each) => each.described), read.map((each) => each.changed)];
  const reading = { ...cells, described, changed, notes: [], messages: [] };
  return readingAfter(reading, [...read.flatMap((each) => each.notes), ...notes], kept);
}

/** Reads again without the rows that hold a rejected text, so that no id which only they have becomes a member. */
function encodeWithout(space: Space, plan: Plan, rejected: Map<Column, Set<number>>, example: string): Reading {
  const bad = [...rejected];
  const rows = rowsWhere(plan.table.size, (row) => !bad.some(([column, codes]) => codes.has(column.codes[row])));
  if (rows.length === 0) throw new InputError(`no row can be read. ${example}`);
  const table = selectTableRows(plan.table, rows);
  const dimensions = plan.dimensions.map((column) => column && table.columns[plan.table.columns.indexOf(column)]);
  const reading = encodeRows(space, { ...rolesIn(plan, plan.table, table), table, dimensions });
  return readingAfter(
    reading,
    [`Skipped ${counted(plan.table.size - rows.length, "row")} with a bad value, such as ${example}.`],
    rows,
  );
}
