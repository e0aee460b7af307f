import { contextsOf, countTo, type Dataset, groupRows, InputError, USER, unknownName } from "@ctxrec/data";
import { codingOf, createRandom } from "@ctxrec/stats";
import * as z from "zod";
import { percent } from "../wording";
import { defineSplitter, NEVER_TESTED } from "./splitter";

const share = (usual: number) => z.number().gt(0).lt(1).default(usual).describe("The share of the rows to test");

function timesOf({ space, values }: Dataset, name?: string): Float64Array {
  const clocks = contextsOf(space).filter((dimension) => space.dimensions[dimension].type === "time");
  const names = clocks.map((dimension) => space.dimensions[dimension].name);
  if (clocks.length === 0) throw new InputError("a split by time needs a column of timestamps, and this data has none");
  if (name !== undefined && !names.includes(name)) throw unknownName("timestamp column", name, names);
  return values[clocks[name === undefined ? 0 : names.indexOf(name)]] as Float64Array;
}

export const byTime = defineSplitter({
  id: "time",
  description: "Trains on the past and tests on the latest rows",
  options: z.strictObject({
    share: share(0.2),
    column: z.string().optional().describe("The timestamp column. Default: the first"),
  }),
  create: ({ share, column }) => ({
    split(data) {
      const times = timesOf(data, column);
      const sorted = times.filter((time) => !Number.isNaN(time)).sort();
      const last = sorted[sorted.length - Math.ceil(share * sorted.length) - 1];
      if (!(last < sorted[sorted.length - 1]))
        throw new InputError(`the latest ${percent(share)} of the rows are no later than the rest; use another split`);
      return {
        method: `The latest ${percent(share)} of the rows, after ${new Date(last).toISOString().slice(0, 10)}, held out.`,
        folds: Int32Array.from(times, (time) => (time > last ? 0 : NEVER_TESTED)),
      };
    },
  }),
});

export const stratified = defineSplitter({
  id: "stratified",
  description: "Holds out a tenth of each user's ratings at each value (Basu, Hirsh and Cohen)",
  options: z.strictObject({ share: share(0.1) }),
  create: ({ share }) => ({
    split(data, seed) {
      const random = createRandom(seed);
      const { codes, count } = codingOf(data, USER);
      const { offsets, rows } = groupRows(codes, count, random.shuffle(countTo(data.size)));
      const folds = new Int32Array(data.size).fill(NEVER_TESTED);
      for (let user = 0; user < count; user++) {
        // Evenly spaced picks from a random start give every value its share, rounded up or down.
        let due = random.uniform();
        for (const row of rows
          .slice(offsets[user], offsets[user + 1])
          .sort((a, b) => data.ratings[a] - data.ratings[b])) {
          due += share;
          if (due < 1) continue;
          due -= 1;
          folds[row] = 0;
        }
      }
      return { method: `${percent(share)} of each user's ratings at each value held out.`, folds };
    },
  }),
});
