import { defineEstimator, type Model, type Reason, type Run } from "@ctxrec/core";
import { type Dataset, ITEM, type Space } from "@ctxrec/data";
import { labelOf, rowsWhere } from "@ctxrec/data/internal";
import { paddedWidth } from "@ctxrec/kernels/internal";
import { fitBiases, residualsOf, scoreBiases } from "@ctxrec/stats";
import { cosinesTo, explainBiases, isUsual, leftBy } from "@ctxrec/stats/internal";
import * as z from "zod";
import { pairResiduals } from "../pairs";
import { factorise } from "./factorise";
import { foldIn } from "./fold-in";
import { fitPairEffects } from "./pair-effects";
import { factorEffects, restoreState, type State, saveState, tableOf } from "./state";

const options = z.strictObject({
  factors: z
    .int()
    .min(1)
    .max(256)
    .optional()
    .describe("Latent factors. Default: 8 to 32, by the ratings for each member")
    .meta({ tune: [4, 64] }),
  penalty: z
    .number()
    .min(1e-3)
    .max(1e3)
    .optional()
    .describe("The ridge for each rating, on standardised residuals. Default: chosen on held-out pairs")
    .meta({ tune: [0.02, 1] }),
  sweeps: z
    .int()
    .min(1)
    .max(1000)
    .default(6)
    .describe(
      "Sweeps of alternating least squares. From 5,000 pairs on, a third as many follow each change of penalty",
    ),
});

function mfModel(state: State, space: Space): Model {
  const pairEffect = (user: number, item: number) => state.known?.effects.at(user, item) ?? 0;
  return {
    score(cells) {
      const scores = scoreBiases(state.biases, cells);
      const effects = factorEffects(state, cells);
      const [users, items] = cells.codes;
      for (let row = 0; row < scores.length; row++) scores[row] += effects[row];
      for (let row = 0; state.known && row < scores.length; row++) scores[row] += pairEffect(users[row], items[row]);
      return scores;
    },
    explain(cell) {
      const [[user], [item]] = cell.codes;
      const items = [labelOf(space.dimensions[ITEM], item)];
      const own: Reason[] = [
        { kind: "taste", effect: factorEffects(state, cell)[0] },
        { kind: "neighbours", place: isUsual(space) ? "same pair" : "nearby", items, effect: pairEffect(user, item) },
      ];
      return [...explainBiases(state.biases, space, cell), ...own.filter(({ effect }) => effect !== 0)];
    },
    similar: (dimension, member) => cosinesTo(tableOf(state, dimension, space), state.width, member),
    update: (change) => mfModel(foldIn(state, change, space), change.added.space),
    save: () => saveState(state, space),
  };
}

async function fitState(data: Dataset, settings: z.output<typeof options>, run: Run): Promise<State> {
  const start = pairResiduals(data);
  const { pairs, biases, weights } = start;
  const members = biases.dimensions.reduce(
    (sum, { counts }) => sum + rowsWhere(counts.length, (member) => counts[member] > 0).length,
    0,
  );
  // A factor for every two ratings that a member has, up to 32: set by hand.
  const factors = settings.factors ?? Math.min(32, paddedWidth(pairs.size / members / 2));
  const fitted = { biases, width: paddedWidth(factors), ...(await factorise(start, { ...settings, factors }, run)) };
  // Who rated what is not random, so the biases move once the factors have taken their part.
  const rest = { ...pairs, ratings: leftBy(factorEffects(fitted, pairs), pairs) };
  const refitted = { ...fitBiases(rest, undefined, weights), noise: biases.noise };
  return { ...fitted, biases: refitted, known: fitPairEffects(pairs, residualsOf(refitted, rest), biases.noise) };
}

export const mf = defineEstimator({
  id: "mf",
  description: "Biased matrix factorisation of users × items, blind to the context",
  options,
  create: (settings) => ({
    declines: false,
    fit: async (data, run) => mfModel(await fitState(data, settings, run), data.space),
    restore: (saved, space) => mfModel(restoreState(saved, space), space),
  }),
});
