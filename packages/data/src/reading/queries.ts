import { UNKNOWN } from "../arrays/groups";
import { type Cells, ITEM, type Space, USER } from "../cube/cube";
import { blankCells } from "../cube/rows";
import { InputError, suggest, unknownName } from "../errors";
import { findByName, namesOf } from "../find-named";
import { indexOf } from "../keys";
import { checkNoFilter, isAmong, isBystander, matchColumns } from "./roles/match-columns";
import type { Schema } from "./schema";
import { type Column, textAt, textOf } from "./tables/column";
import type { Table } from "./tables/table";
import { type Rows, tableOf } from "./tables/table-of";
import { toText } from "./tables/typed-column";
import { type Encoded, encodeMeasured, encodeNamed, keyOf } from "./values/encode-column";
import { fieldOf, perRow } from "./values/field";
import { missingTest } from "./values/missing";

export type Id = string | number | bigint;
export type ContextValue = Id | boolean | Date | null | undefined;

/** Whatever it leaves out is unknown. */
export interface Query {
  readonly user?: Id | null;
  readonly item?: Id | null;
  readonly context?: Readonly<Record<string, ContextValue>>;
}

/** An id or context value that was given, and that the space does not have. */
export interface Unknown {
  readonly dimension: string;
  readonly value: string;
  /** The context value that it is probably a slip for. Ids get none, which would give other people's away. */
  readonly suggestion?: string;
}

export interface EncodedQueries {
  readonly cells: Cells;
  /** The table's column for each dimension, if it has one. */
  readonly columns: readonly (Column | undefined)[];
  unknownAt(row: number): Unknown[];
}

/** Turns callers' ids and values into a space's codes. It indexes each dimension on first use. */
export interface Encoder {
  /** The position of a dimension, whatever the spelling of its name. */
  dimension(name: string): number;
  /** The code of an id or context value, or UNKNOWN. */
  member(dimension: number, value: ContextValue): number;
  /** A batch of one cell. */
  one(query: Query): { cells: Cells; unknown: Unknown[] };
  /** One cell for each row. Objects may be flat, or queries. */
  table(rows: Rows, schema?: Schema): EncodedQueries;
}

const MOST_TO_SUGGEST_FROM = 10_000;

export function createEncoder(space: Space): Encoder {
  const { dimensions, origin } = space;
  const conventions = origin?.conventions ?? {};
  const isMissing = missingTest([], conventions.missing);
  // A list names no item, and so need not wait for their index.
  const find = (d: number, text: string) =>
    text === "" ? UNKNOWN : (indexOf(dimensions[d].members, keyOf(d)).get(keyOf(d)(text)) ?? UNKNOWN);

  function positionOf(name: string): number {
    const found = findByName(dimensions, name);
    return found ? dimensions.indexOf(found) : UNKNOWN;
  }

  function encodeColumn(d: number, table: Table, column: Column, schema?: Schema): Encoded {
    const {
      dateOrder = conventions.dateOrder,
      decimal = conventions.decimal,
      missing = conventions.missing,
    } = schema ?? {};
    const field = fieldOf(table, column, { dateOrder, decimal, missing });
    if (dimensions[d].type !== "category") return encodeMeasured(field, dimensions[d]);
    // A mark such as NA is a member only where training took it for a value.
    return encodeNamed({ ...field, isMissing: () => false }, d, (text) => find(d, text));
  }

  function encodeText(d: number, text: string): [member: number, number?: number] {
    if (dimensions[d].type === "category") return [find(d, text)];
    const column = { name: dimensions[d].name, texts: [text], codes: new Int32Array(1) };
    const table = { source: "query", size: 1, columns: [column], locate: () => "context" };
    const { members, numbers } = encodeColumn(d, table, column);
    return [members[0], numbers?.[0]];
  }

  function unknownOf(d: number, text: string): Unknown[] {
    const { name, members, type } = dimensions[d];
    const value = text.trim();
    if (type !== "category" || (d <= ITEM ? !value : isMissing(value))) return [];
    const suggestion = d > ITEM && members.length <= MOST_TO_SUGGEST_FROM ? suggest(value, members) : undefined;
    return [{ dimension: name, value, ...(suggestion && { suggestion }) }];
  }

  function textsOf({ user, item, context, ...rest }: Query): string[] {
    const [stray] = Object.keys(rest).filter((name) => positionOf(name) > ITEM);
    if (stray) throw new InputError(`put "${stray}" inside the query's context: { context: { ${stray}: … } }`);
    const texts: string[] = [];
    texts[USER] = toText(user);
    texts[ITEM] = toText(item);
    for (const [name, value] of Object.entries(context ?? {})) {
      const d = positionOf(name);
      if (d > ITEM) texts[d] = toText(value);
      else {
        checkNoFilter(space, name, toText(value));
        if (!isBystander(space, name)) throw unknownName("context", name, namesOf(dimensions.slice(ITEM + 1)));
      }
    }
    const slip = Object.keys(rest).find((name) => !isBystander(space, name));
    if (slip !== undefined) throw unknownName("query field", slip, ["user", "item", "context"]);
    return texts;
  }

  return {
    dimension(name) {
      const d = positionOf(name);
      if (d === UNKNOWN) throw unknownName("dimension", name, namesOf(dimensions));
      return d;
    },
    member: (d, value) => encodeText(d, toText(value))[0],
    one(query) {
      const cells = blankCells(space, 1);
      const unknown: Unknown[] = [];
      textsOf(query).forEach((text, d) => {
        const [member, number = Number.NaN] = encodeText(d, text);
        cells.codes[d][0] = member;
        cells.values[d]?.fill(number);
        if (member === UNKNOWN) unknown.push(...unknownOf(d, text));
      });
      return { cells, unknown };
    },
    table(rows, schema) {
      const table = tableOf(rows, "queries");
      const columns = matchColumns(space, table, schema).dimensions;
      // Beside an item, its attributes only describe it.
      if (!columns[ITEM] && table.size > 0)
        for (const column of table.columns)
          if (!columns.includes(column) && !isAmong(schema?.ignore, column.name))
            checkNoFilter(space, column.name, textOf(column, 0));
      const blank = blankCells(space, table.size);
      const [codes, values] = [[...blank.codes], [...blank.values]];
      columns.forEach((column, d) => {
        if (!column) return;
        const { members, numbers } = encodeColumn(d, table, column, schema);
        codes[d] = perRow(column, members);
        values[d] = numbers && perRow(column, numbers);
      });
      const found = columns.map(() => new Map<number, Unknown[]>());
      function unknownIn(column: Column | undefined, d: number, row: number): Unknown[] {
        if (!column) return [];
        const unknown = found[d].get(column.codes[row]) ?? unknownOf(d, textAt(column, row));
        found[d].set(column.codes[row], unknown);
        return unknown;
      }
      /** A row with neither id, such as a row of units under the header, still gets an estimate, so it is flagged. */
      function emptyIds(row: number): Unknown[] {
        if (codes[USER][row] !== UNKNOWN || codes[ITEM][row] !== UNKNOWN) return [];
        const ids = [USER, ITEM].filter((d) => columns[d]);
        if (ids.some((d) => textAt(columns[d] as Column, row).trim())) return [];
        return ids.map((d) => ({ dimension: dimensions[d].name, value: "" }));
      }
      return {
        cells: { size: table.size, codes, values },
        columns,
        unknownAt(row) {
          const unknown = emptyIds(row);
          for (let d = 0; d < columns.length; d++)
            if (codes[d][row] === UNKNOWN) unknown.push(...unknownIn(columns[d], d, row));
          return unknown;
        },
      };
    },
  };
}
