// Among ratings, rows that have none. They count as met, and no estimator sees them, so they have a history of their own.
import { type Cells, type Dataset, type Space, selectRows } from "@ctxrec/data";
import { latestOfEachCell } from "@ctxrec/data/internal";
import { changeOf } from "./change";
import { type History, historyOf, updateHistory } from "./history";

function asRows(cells: Cells, space: Space): Dataset {
  const rows = { ...cells, space, ratings: new Float64Array(cells.size) };
  const latest = latestOfEachCell(rows);
  return latest ? selectRows(rows, latest) : rows;
}

/** `known` with the unrated rows of `data`, and without those of the forgotten. */
export function withUnrated(
  known: History | undefined,
  data: Dataset,
  forget: readonly number[] = [],
): History | undefined {
  const rows = asRows(data.unrated ?? selectRows(data, []), data.space);
  if (!known) return rows.size > 0 ? historyOf(rows) : undefined;
  const change = changeOf(known, rows, { forget });
  return change.added.size + change.removed.size > 0 ? updateHistory(known, change) : known;
}
