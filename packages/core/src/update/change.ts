// What new rows do to the known ones: the same as if both had been read from one file, the new ones last.

import { type Dataset, InputError, ITEM, selectRows, UNKNOWN, USER } from "@ctxrec/data";
import { concatDatasets, countTo, matchCells, quote, timesOf } from "@ctxrec/data/internal";
import { filterRows, rowsOfPairs } from "@ctxrec/stats/internal";
import type { Change } from "../plugin/model";
import { datasetOf, type History } from "./history";

/** A file of format 1 kept neither a row's rating nor its exact time, so such a row cannot be taken back. */
function checkReplaceable(known: Dataset, given: Dataset): void {
  if (!known.ratings.includes(Number.NaN)) return;
  const unrated = filterRows(known, (row) => Number.isNaN(known.ratings[row]));
  const inexact = { ...given, values: given.values.map((column) => column?.map(() => Number.NaN) ?? null) };
  const row = matchCells(unrated, inexact).findIndex((match) => match !== UNKNOWN);
  if (row < 0) return;
  const [user, item] = [USER, ITEM].map((d) => quote(given.space.dimensions[d].members[given.codes[d][row]]));
  throw new InputError(
    `${user} has already rated ${item}, and the model was saved in format 1, which did not keep that rating, so it cannot be replaced. Fit the model again`,
  );
}

/** The rows in the order of their times, with those that have none last. */
export function oldestFirst(data: Dataset): Dataset {
  const times = timesOf(data)?.map((time) => (Number.isNaN(time) ? Number.MAX_VALUE : time));
  return times
    ? selectRows(
        data,
        countTo(data.size).sort((a, b) => times[a] - times[b] || a - b),
      )
    : data;
}

interface Options {
  readonly forget?: readonly number[];
  /** Lets a rating that is already known replace itself, since in a session its place in the order counts. */
  readonly repeats?: boolean;
}

/** `given` has one row for each of its cells, and none of a forgotten user. */
export function changeOf(history: History, given: Dataset, { forget = [], repeats = false }: Options = {}): Change {
  const { space } = given;
  const known = datasetOf(history, space, new Set(given.codes[USER]));
  const rowsAlike = rowsOfPairs(known, [given]);
  const alike = selectRows(known, rowsAlike);
  if (!space.implicit) checkReplaceable(alike, given);
  const matches = matchCells(alike, given);
  const [oldTimes, newTimes] = [alike, given].map(timesOf);
  const ratings = given.ratings.slice();
  const replaced: number[] = [];

  const added = filterRows({ ...given, ratings }, (row) => {
    const match = matches[row];
    if (match === UNKNOWN) return true;
    const [old, oldTime, newTime] = [alike.ratings[match], oldTimes?.[match], newTimes?.[row] ?? Number.NaN];
    if (space.implicit) {
      // An event with the time of a known one is that event again. Without a time it is one more.
      if (!Number.isNaN(newTime)) return false;
      if (Number.isNaN(old)) return true;
      ratings[row] += old;
    } else {
      const later = newTime - (oldTime ?? Number.NaN) || 0;
      if (later < 0 || (later === 0 && old === ratings[row] && !repeats)) return false;
    }
    replaced.push(rowsAlike[match]);
    return true;
  });

  const [users, leaving] = [new Set(added.codes[USER]), new Uint8Array(known.size)];
  for (const row of replaced) leaving[row] = 1;
  const isWhole = added.size === given.size;
  const stays = (row: number) => !leaving[row] && (isWhole || users.has(known.codes[USER][row]));
  return {
    added,
    removed: concatDatasets([selectRows(known, Int32Array.from(replaced).sort()), datasetOf(history, space, forget)]),
    kept: isWhole && replaced.length === 0 ? known : filterRows(known, stays),
    forget,
  };
}
