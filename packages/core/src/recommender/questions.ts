import {
  type Cells,
  type EncodedQueries,
  type Encoder,
  InputError,
  type Rows,
  type Schema,
  type Unknown,
} from "@ctxrec/data";
import { checkOptions, tableOf, textAt } from "@ctxrec/data/internal";
import { describeAsker, describeAskers, splitContext } from "../update/describe-askers";
import { withRatings } from "../update/fold-in";
import type { Fitted, Question } from "./fitted";
import { type Query, querySchema } from "./schemas";

export type { Question };

export function questionAt(fitted: Fitted, cells: Cells, row: number, unknown: readonly Unknown[]): Question {
  const gives = (d: number) =>
    cells.codes[d][row] >= 0 || unknown.some(({ dimension }) => dimension === fitted.space.dimensions[d].name);
  return { fitted, cells, row, unknown, gives };
}

const isUnrated = ({ tallies }: Fitted, d: number, member: number) => member >= 0 && tallies[d].counts.at(member) === 0;

/** The members of a cell that the space has, from a table of attributes or the calendar, but that nobody has rated. */
function unratedIn(fitted: Fitted, cells: Cells, row: number): Unknown[] {
  return fitted.space.dimensions.flatMap(({ name, members }, d) => {
    const member = cells.codes[d][row];
    return isUnrated(fitted, d, member) ? [{ dimension: name, value: members[member] }] : [];
  });
}

export function questionOf(fitted: Fitted, encoder: Encoder, query: Query): Question {
  if (typeof query !== "object" || query === null)
    throw new InputError('a query is an object, such as { user: "ana" }');
  // The encoder has better words for a stray field, and lets a row's own rating pass.
  const { user, item, context, ratings, ...strays } = query;
  checkOptions("query", querySchema, { user, item, context, ratings });
  const { context: situation, description } = splitContext(fitted.space, context);
  const { cells, unknown } = encoder.one({ user, item, context: situation, ...strays });
  const asker = description ? describeAsker(fitted, cells, description) : { fitted, cells, unknown: [] };
  const question = questionAt(asker.fitted, asker.cells, 0, [
    ...unknown,
    ...unratedIn(fitted, cells, 0),
    ...asker.unknown,
  ]);
  return ratings?.length ? withRatings(question, encoder, ratings) : question;
}

/** The rows' cells, and the model to put them to. */
export function questionsOf(
  fitted: Fitted,
  encoder: Encoder,
  rows: Rows,
  schema?: Schema,
): EncodedQueries & { fitted: Fitted } {
  const table = tableOf(rows, "queries");
  const { cells, columns, unknownAt } = encoder.table(table, schema);
  function hasUnknown(row: number): boolean {
    for (let d = 0; d < columns.length; d++) {
      const [column, member] = [columns[d], cells.codes[d][row]];
      if (column && (member < 0 ? textAt(column, row) !== "" : isUnrated(fitted, d, member))) return true;
    }
    return false;
  }
  return {
    ...describeAskers(fitted, cells, table),
    columns,
    unknownAt: (row) => (hasUnknown(row) ? [...unknownAt(row), ...unratedIn(fitted, cells, row)] : []),
  };
}
