import {
  type Coding,
  contextsOf,
  counted,
  countTo,
  type Dataset,
  groupRows,
  InputError,
  ITEM,
  USER,
  unknownName,
} from "@ctxrec/data";
import { codingOf, createRandom, pairsOf } from "@ctxrec/stats";
import * as z from "zod";
import { defineSplitter, NEVER_TESTED } from "./splitter";
import { percent } from "./wording";

const USUAL_FOLDS = 5;
const MAX_FOLDS = 100;
// Past these sizes, more test rows cost much and barely narrow an interval.
const ENOUGH_TEST_ROWS = 30_000;
const LARGEST_FOLD = 250_000;

function foldsFor(size: number): { folds: number; tested: number } {
  const folds = Math.max(USUAL_FOLDS, Math.ceil(size / LARGEST_FOLD));
  return { folds, tested: Math.min(folds, Math.ceil((ENOUGH_TEST_ROWS * folds) / size)) };
}

/** Deals the groups that have rows into folds like cards, and gives each row its group's fold. */
function deal({ codes, count }: Coding, folds: number, tested: number, seed: number): Int32Array {
  const used = new Uint8Array(count);
  for (let row = 0; row < codes.length; row++) used[codes[row]] = 1;
  const foldOf = new Int32Array(count);
  let dealt = 0;
  for (const group of createRandom(seed).shuffle(countTo(count))) {
    const fold = used[group] ? dealt++ % folds : NEVER_TESTED;
    foldOf[group] = fold < tested ? fold : NEVER_TESTED;
  }
  return codes.map((group) => foldOf[group]);
}

function kFold(id: string, units: string, description: string, groupsOf: (data: Dataset) => Coding) {
  return defineSplitter({
    id,
    description,
    options: z.strictObject({
      folds: z
        .int()
        .min(2)
        .max(MAX_FOLDS)
        .optional()
        .describe("How many folds, all tested. Default: five, of which a large set tests only as many as it needs"),
    }),
    create: (options) => ({
      split(data, seed) {
        const { folds, tested } = options.folds ? { folds: options.folds, tested: options.folds } : foldsFor(data.size);
        const shortcut = tested < folds ? `; to save time on this many rows, ${tested} of them tested` : "";
        return {
          method: `${units} dealt at random into ${folds} folds${shortcut}.`,
          folds: deal(groupsOf(data), folds, tested, seed),
        };
      },
    }),
  });
}

export const byRow = kFold("row", "Rows", "k-fold by row", ({ size }) => ({
  codes: countTo(size),
  count: size,
}));
export const byPair = kFold("pair", "User-item pairs", "k-fold that keeps a user-item pair's rows together", pairsOf);
export const byUser = kFold("user", "Users", "Held-out users: cold start", (data) => codingOf(data, USER));
export const byItem = kFold("item", "Items", "Held-out items: cold start", (data) => codingOf(data, ITEM));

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

export const givenFolds = defineSplitter({
  id: "given",
  description: "Folds that you give, one for each row",
  options: z.strictObject({
    folds: z.array(z.int().min(NEVER_TESTED)).describe("The fold that tests each row, or -1 for none"),
    name: z.string().default("given").describe("What to call this split"),
  }),
  create: ({ folds, name }) => ({
    split({ size }) {
      if (folds.length !== size)
        throw new InputError(`${name} gives a fold for ${counted(folds.length, "row")}, but the data has ${size}`);
      const count = new Set(folds).size - Number(folds.includes(NEVER_TESTED));
      if (count > MAX_FOLDS) throw new InputError(`${name} has ${counted(count, "fold")}; the limit is ${MAX_FOLDS}`);
      return { name, method: `${counted(count, "fold")}, as given.`, folds: Int32Array.from(folds) };
    },
  }),
});

export const givenTest = defineSplitter({
  id: "test",
  description: "A test set that you give, appended to the training rows",
  options: z.strictObject({ rows: z.int().min(1).describe("How many rows, at the end, are the test set") }),
  create: ({ rows }) => ({
    split: ({ size }) => ({
      method: "The test set, as given.",
      folds: new Int32Array(size).fill(NEVER_TESTED).fill(0, -rows),
    }),
  }),
});
