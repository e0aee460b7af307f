import { defineEstimator, type Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { type Dataset, selectRows, USER } from "@ctxrec/data";
import { type Biases, LeastSquares, ratingMatrix, residualsOf, SparseRows, validationSplit } from "@ctxrec/stats";
import { matrixOf } from "@ctxrec/stats/internal";
import * as z from "zod";
import { pairResiduals } from "../pairs";
import { neighbourEffects, regressionModel, restoreState, type State } from "./model";
import { regressorOf, type Settings } from "./regress";

const options = z.strictObject({
  k: z
    .int()
    .min(1)
    .max(500)
    .default(50)
    .describe("The most correlated users to regress on")
    .meta({ tune: [10, 150] }),
  ridge: z
    .number()
    .min(1e-3)
    .default(100)
    .describe("Pulls the coefficients toward zero, counted in ratings")
    .meta({ tune: [10, 1000] }),
  shrinkage: z
    .number()
    .min(0)
    .default(100)
    .describe("The number of shared items at which a correlation counts half")
    .meta({ tune: [5, 500] }),
  coRaters: z.int().min(2).default(300).describe("Only this many of an item's most active raters can be neighbours"),
});

/** Enough users to measure one slope on. */
const VALIDATION_USERS = 500;

/** Regresses every `stride`-th user. */
async function regress(data: Dataset, biases: Biases, settings: Settings, run: Run, stride = 1): Promise<State> {
  const [users, items] = data.space.dimensions.map(({ members }) => members.length);
  const residuals = new SparseRows(ratingMatrix(data, USER, residualsOf(biases, data)));
  const regressor = regressorOf(residuals, items, biases.noise, settings);
  const rows = new Array(users);
  for (let user = 0; user < users; user += stride) {
    if (user % 256 === 0) await run.tick(user / users);
    rows[user] = regressor(user, residuals);
  }
  return { biases, residuals, weights: new SparseRows(matrixOf(users, (user) => rows[user])), trust: 1 };
}

/** Neighbours are picked on the ratings that they then fit, which flatters them. Held-out pairs say by how much. */
async function measureTrust(pairs: Dataset, biases: Biases, settings: Settings, run: Run): Promise<number> {
  const { training, validation } = validationSplit(pairs, { seed: run.seed });
  const stride = Math.ceil(pairs.space.dimensions[USER].members.length / VALIDATION_USERS);
  const held = selectRows(pairs, validation);
  const effects = neighbourEffects(await regress(selectRows(pairs, training), biases, settings, run, stride), held);
  const slope = new LeastSquares(1, 10 * biases.noise);
  for (const [row, residual] of residualsOf(biases, held).entries()) slope.add(effects, row, 1, residual);
  return Math.max(0, slope.solve()[0]);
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
      const state = await regress(pairs, biases, settings, stepOf(run, 0.2, 1));
      return regressionModel({ ...state, trust }, data.space, settings);
    },
    restore: (saved, space) => regressionModel(restoreState(saved, space), space, settings),
  }),
});
