// When two rows are the same cell. Reading, updating and the store all go by this one definition.

import { rowsWhere } from "../arrays/columns";
import { firstEqualRows } from "../arrays/equal-rows";
import { UNKNOWN } from "../arrays/groups";
import { idKey, nameKey, valueKey } from "../keys";
import { DAY } from "./calendar";
import { type Dataset, ITEM } from "./cube";
import { concatDatasets, selectRows } from "./rows";

/** The instants of the first time dimension, if there is one. */
export const timesOf = ({ space, values }: Pick<Dataset, "space" | "values">): Float64Array | undefined =>
  values.find((_, d) => space.dimensions[d].type === "time") ?? undefined;

function daysOf(times: Float64Array): Int32Array {
  const days = new Int32Array(times.length);
  for (let row = 0; row < days.length; row++) days[row] = Math.floor(times[row] / DAY);
  return days;
}

/**
 * What tells cells apart besides their members. Numbers and a log's times count exactly, and a rating's time by its day
 * (its member has the part of the day). So does the event type, and the session of an event that has no time.
 */
function distinctionsOf(data: Dataset) {
  const { space, values, events, sessions } = data;
  const times = timesOf(data);
  const untimed = (session: number, row: number) => (!times || Number.isNaN(times[row]) ? session : UNKNOWN);
  return {
    exact: values.map((of, d) => (of && !space.implicit && space.dimensions[d].type === "time" ? daysOf(of) : of)),
    events,
    sessions: space.implicit ? sessions?.map(untimed) : undefined,
  };
}

function firstOfEachCell(data: Dataset): Int32Array {
  const { exact, events, sessions } = distinctionsOf(data);
  return firstEqualRows(
    data.size,
    [...data.codes, ...exact, events, sessions].flatMap((column) => (column ? [column] : [])),
  );
}

/**
 * The latest row of each cell, by timestamp and then by position, or nothing if no cell comes twice. In a log, the
 * weights of the other rows are added to it, in place, and so are their `counts`.
 */
export function latestOfEachCell(data: Dataset, counts?: Int32Array): Int32Array | undefined {
  const { size, ratings, space } = data;
  const times = timesOf(data);
  // A cell's first row keeps track of its latest.
  const latest = firstOfEachCell(data);
  const replaced = new Uint8Array(size);
  for (let row = 0; row < size; row++) {
    const first = latest[row];
    if (first === row) continue;
    const other = latest[first];
    const isOlder = times && times[other] > times[row];
    replaced[isOlder ? row : other] = 1;
    if (isOlder) continue;
    latest[first] = row;
    if (space.implicit) ratings[row] += ratings[other];
    if (counts) counts[row] += counts[other];
  }
  return replaced.includes(1) ? rowsWhere(size, (row) => replaced[row] === 0) : undefined;
}

/** For each row of `added`, the first row of `known` that is the same cell, or UNKNOWN. Its cost follows both sizes. */
export function matchCells(known: Dataset, added: Dataset): Int32Array {
  const firsts = firstOfEachCell(concatDatasets([known, added])).subarray(known.size);
  return firsts.map((first) => (first < known.size ? first : UNKNOWN));
}

/** A row's cell as text that depends on no codes, so that rows which were read apart can be compared. */
export function cellKey(data: Dataset, row: number): string {
  const one = selectRows(data, [row]);
  const { exact, events, sessions } = distinctionsOf(one);
  const parts = data.space.dimensions.flatMap(({ name, type, members }, d) => {
    const member = members[one.codes[d][0]];
    if (member === undefined) return [];
    if (d <= ITEM) return [JSON.stringify(idKey(member))];
    // A number's band depends on the other rows.
    return [JSON.stringify([nameKey(name), type === "number" ? "" : valueKey(member), exact[d]?.[0]])];
  });
  const event = valueKey(data.space.events?.[events?.[0] ?? UNKNOWN]?.name ?? "");
  const ordered = [...parts.slice(0, ITEM + 1), ...parts.slice(ITEM + 1).sort()];
  return [...ordered, JSON.stringify(event), sessions?.[0] ?? UNKNOWN].join();
}
