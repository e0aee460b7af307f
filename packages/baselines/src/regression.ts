// Recommender (Hill, Stead, Rosenstein and Furnas 1995): a user's ratings regressed on those of the most correlated users.
import { defineEstimator, type Model, type Run, renameFields, stepOf, topK } from "@ctxrec/core";
import { type Dataset, findPair, ITEM, type Space, selectRows, USER } from "@ctxrec/data";
import {
  type Biases,
  correlator,
  explainBiases,
  LeastSquares,
  type Matrix,
  ratingMatrix,
  residualsOf,
  scoreBiases,
  validationSplit,
} from "@ctxrec/stats";
import * as z from "zod";
import { pairResiduals } from "./pairs";

const options = z.strictObject({
  k: z.int().min(1).max(500).default(50).describe("The most correlated users to regress on"),
  ridge: z.number().min(1e-3).default(100).describe("Pulls the coefficients toward zero, counted in ratings"),
  shrinkage: z.number().min(0).default(100).describe("The number of shared items at which a correlation counts half"),
  coRaters: z.int().min(2).default(300).describe("Only this many of an item's most active raters can be neighbours"),
});

type Settings = z.output<typeof options>;

/** `residuals` has a row of ratings for each user; `weights` has one of coefficients, whose columns are users. */
type Regressions = { readonly residuals: Matrix; readonly weights: Matrix };
type State = Regressions & { readonly biases: Biases; readonly trust: number };

const VALIDATION_USERS = 500;
const STRIDE = 16;
const BLOCK = 128;

/** A neighbour who has not rated the item is taken to be at the baseline. */
const residualAt = (residuals: Matrix, user: number, item: number): number => {
  const pair = findPair(residuals, user, item);
  return pair < 0 ? 0 : residuals.values[pair];
};

/**
 * Writes a neighbour's residuals on the items of some pairs, one in each row of `width` features. Both users' items are
 * in order, so it reads on from `start`, in long strides where the neighbour has many more. Returns where it stopped.
 */
function fillColumn(
  residuals: Matrix,
  neighbour: number,
  start: number,
  wanted: Int32Array,
  column: Float64Array,
  width: number,
): number {
  const { offsets, indices: items, values } = residuals;
  const end = offsets[neighbour + 1];
  let at = start;
  for (let k = 0; k < wanted.length && at < end; k++) {
    const item = wanted[k];
    while (at + STRIDE < end && items[at + STRIDE] <= item) at += STRIDE;
    while (at < end && items[at] < item) at++;
    if (at < end && items[at] === item) column[k * width] = values[at];
  }
  return at;
}

/** `room` holds the features of BLOCK ratings at a time. */
function regressOn(
  neighbours: readonly number[],
  user: number,
  residuals: Matrix,
  ridge: number,
  room: Float64Array,
): Float64Array {
  const { offsets, indices: items, values } = residuals;
  const width = neighbours.length;
  const equations = new LeastSquares(width, ridge);
  const starts = neighbours.map((neighbour) => offsets[neighbour]);
  for (let from = offsets[user]; from < offsets[user + 1]; from += BLOCK) {
    const wanted = items.subarray(from, Math.min(from + BLOCK, offsets[user + 1]));
    room.fill(0, 0, wanted.length * width);
    for (let k = 0; k < width; k++)
      starts[k] = fillColumn(residuals, neighbours[k], starts[k], wanted, room.subarray(k), width);
    for (let k = 0; k < wanted.length; k++) equations.add(room, k * width, 1, values[from + k]);
  }
  return equations.solve();
}

/** Regresses every `stride`-th user. */
async function regress(data: Dataset, biases: Biases, settings: Settings, run: Run, stride = 1): Promise<Regressions> {
  const [users, items] = data.space.dimensions.map(({ members }) => members.length);
  const residuals = ratingMatrix(data, USER, residualsOf(biases, data));
  const correlate = correlator(
    residuals,
    items,
    { formula: "cosine", shrinkage: settings.shrinkage },
    settings.coRaters,
  );
  const offsets = new Int32Array(users + 1);
  const indices = new Int32Array(Math.min(users * settings.k, data.size));
  const values = new Float32Array(indices.length);
  const room = new Float64Array(BLOCK * settings.k);
  for (let user = 0; user < users; user++) {
    if (user % 256 === 0) await run.tick(user / users);
    offsets[user + 1] = offsets[user];
    if (user % stride !== 0) continue;
    const { members, similarities } = correlate(user);
    // No more coefficients than ratings to learn them from.
    const count = Math.min(settings.k, residuals.offsets[user + 1] - residuals.offsets[user]);
    const neighbours = topK(similarities, count).map((k) => members[k]);
    indices.set(neighbours, offsets[user]);
    values.set(regressOn(neighbours, user, residuals, settings.ridge * biases.noise, room), offsets[user]);
    offsets[user + 1] += neighbours.length;
  }
  const end = offsets[users];
  return { residuals, weights: { offsets, indices: indices.slice(0, end), values: values.slice(0, end) } };
}

function neighbourEffect({ residuals, weights }: Regressions, user: number, item: number): number {
  let sum = 0;
  for (let k = weights.offsets[user]; k < weights.offsets[user + 1]; k++)
    sum += weights.values[k] * residualAt(residuals, weights.indices[k], item);
  return sum;
}

/** Neighbours are picked on the ratings that they then fit, which flatters them. Held-out pairs say by how much. */
async function measureTrust(pairs: Dataset, biases: Biases, settings: Settings, run: Run): Promise<number> {
  const { training, validation } = validationSplit(pairs, { seed: run.seed });
  const stride = Math.ceil(pairs.space.dimensions[USER].members.length / VALIDATION_USERS);
  const regressions = await regress(selectRows(pairs, training), biases, settings, run, stride);
  const held = selectRows(pairs, validation);
  const slope = new LeastSquares(1, 10 * biases.noise);
  residualsOf(biases, held).forEach((residual, row) => {
    slope.add([neighbourEffect(regressions, held.codes[USER][row], held.codes[ITEM][row])], 0, 1, residual);
  });
  return Math.max(0, slope.solve()[0]);
}

function regressionModel(state: State, space: Space): Model {
  const { biases, residuals, weights, trust } = state;
  return {
    score(cells) {
      const [users, items] = cells.codes;
      return scoreBiases(biases, cells).map(
        (base, row) => base + trust * neighbourEffect(state, users[row], items[row]),
      );
    },
    explain(cell) {
      const [[user], [item]] = cell.codes;
      const evidence = [];
      for (let k = weights.offsets[user]; k < weights.offsets[user + 1]; k++) {
        const [neighbour, weight] = [weights.indices[k], trust * weights.values[k]];
        const residual = residualAt(residuals, neighbour, item);
        if (residual !== 0) evidence.push({ user: space.dimensions[USER].members[neighbour], weight, residual });
      }
      const effect = trust * neighbourEffect(state, user, item);
      const reasons = effect === 0 ? [] : [{ text: "how users who rate like you took to it", effect, evidence }];
      return [...explainBiases(biases, space, cell), ...reasons];
    },
    save: () => state,
  };
}

export const regression = defineEstimator({
  id: "regression",
  description: "The 1995 Recommender: regression on the most correlated users, blind to the context",
  options,
  create: (settings) => ({
    declines: false,
    async fit(data, run) {
      const { pairs, biases } = pairResiduals(data);
      const trust = await measureTrust(pairs, biases, settings, stepOf(run, 0, 0.2));
      const regressions = await regress(pairs, biases, settings, stepOf(run, 0.2, 1));
      return regressionModel({ ...regressions, biases, trust }, data.space);
    },
    restore: (state, space) => regressionModel(renameFields(state, { seconds: "indices" }) as State, space),
  }),
});
