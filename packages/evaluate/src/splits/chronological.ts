import { contextsOf, type Dataset, groupRows, InputError, type Space, USER } from "@ctxrec/data";
import { counted, timesOf, unknownName } from "@ctxrec/data/internal";
import { codingOf } from "@ctxrec/stats/internal";
import * as z from "zod";
import { percent } from "../wording";
import { defineSplitter, NEVER_TESTED } from "./splitter";

const LATEST_SHARE = 0.2;

export const timeDimensions = (space: Space): number[] =>
  contextsOf(space).filter((dimension) => space.dimensions[dimension].type === "time");

const column = z.string().optional().describe("The timestamp column. Default: the first");

function timesIn(data: Dataset, name?: string): Float64Array | undefined {
  if (name === undefined) return timesOf(data);
  const dimensions = timeDimensions(data.space);
  const names = dimensions.map((dimension) => data.space.dimensions[dimension].name);
  if (!names.includes(name)) throw unknownName("timestamp column", name, names);
  return data.values[dimensions[names.indexOf(name)]] as Float64Array;
}

/** The last time before the latest share of the rows, unless they are no later than the rest. */
function cutoffOf(times: Float64Array, share: number): number | undefined {
  const sorted = times.filter((time) => !Number.isNaN(time)).sort();
  const cutoff = sorted[sorted.length - Math.ceil(share * sorted.length) - 1];
  return cutoff < sorted[sorted.length - 1] ? cutoff : undefined;
}

export function splitsByTime(data: Dataset): boolean {
  const times = timesOf(data);
  return times !== undefined && cutoffOf(times, LATEST_SHARE) !== undefined;
}

export const byTime = defineSplitter({
  id: "time",
  description: "Trains on the past and tests on the latest rows",
  options: z.strictObject({
    share: z.number().gt(0).lt(1).default(LATEST_SHARE).describe("The share of the rows to test"),
    column,
  }),
  create: ({ share, column }) => ({
    split(data) {
      const times = timesIn(data, column);
      if (!times) throw new InputError("a split by time needs a column of timestamps, and this data has none");
      const cutoff = cutoffOf(times, share);
      if (cutoff === undefined)
        throw new InputError(`the latest ${percent(share)} of the rows are no later than the rest; use another split`);
      return {
        method: `The latest ${percent(share)} of the rows, after ${new Date(cutoff).toISOString().slice(0, 10)}, held out.`,
        folds: Int32Array.from(times, (time) => (time > cutoff ? 0 : NEVER_TESTED)),
      };
    },
  }),
});

export const leaveLastOut = defineSplitter({
  id: "last",
  description: "Leave-last-out: tests on what each user did last",
  options: z.strictObject({
    count: z.int().min(1).default(1).describe("How many rows of each user to test. One always stays in training"),
    column,
  }),
  create: ({ count, column }) => ({
    split(data) {
      const times = timesIn(data, column);
      // A row without a time counts as the oldest, and ties keep the file's order.
      const timeAt = (row: number) => (!times || Number.isNaN(times[row]) ? -Number.MAX_SAFE_INTEGER : times[row]);
      const users = codingOf(data, USER);
      const { offsets, rows } = groupRows(users.codes, users.count);
      const folds = new Int32Array(data.size).fill(NEVER_TESTED);
      for (let user = 0; user < users.count; user++) {
        const own = rows.subarray(offsets[user], offsets[user + 1]).sort((a, b) => timeAt(a) - timeAt(b) || a - b);
        for (const row of own.subarray(Math.max(1, own.length - count))) folds[row] = 0;
      }
      const last = count === 1 ? "row" : counted(count, "row");
      return {
        name: "leave-last-out",
        method: `Each user's last ${last}, ${times ? "by time" : "in the file's order"}, held out.`,
        folds,
      };
    },
  }),
});
