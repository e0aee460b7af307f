import type { Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { type Dataset, selectRows } from "@ctxrec/data";
import { deriveSeed, type Fold, rowDraws, validationFolds } from "@ctxrec/stats";
import { Design } from "../design/design";
import { batchOf } from "../model/batch";
import { predictive } from "../model/predictive";
import type { Scale } from "../sampler/chain";
import { PAIR } from "../state/posterior";
import { type Candidate, normalised } from "./plan";
import { sample } from "./sample";
import { Stacking } from "./stacking";

/**
 * A fold holds out this share of the pairs, whole, and this share of single rows: it asks about new and known pairs.
 */
const SHARE = 0.1;
/** A weight from n ratings costs about 1/n of the squared error, so a few thousand are enough. */
const ENOUGH = 2400;
const MOST_FOLDS = 3;
/**
 * Enough to tell a model that is far better or far worse, which is all that the weights turn on. A small set needs half
 * the sweeps. Chosen on inner splits of the sets of docs/results.md, where more of either gained under 0.1%.
 */
const sweepsFor = (rows: number) => Math.round(8 + Math.min(8, rows / 6000));
const MOST_FACTORS = 8;
/** A companion whose weights are both below this is not worth its chain. */
const LEAST_WEIGHT = 0.1;

function foldsOf(data: Dataset, seed: number): Fold[] {
  const draws = [true, false].map((keepPairs) => rowDraws(data, { seed, keepPairs }));
  return [...validationFolds(draws, SHARE, Math.min(MOST_FOLDS, Math.ceil(ENOUGH / (2 * SHARE * data.size))))];
}

/**
 * Weighs the lists of terms by short chains on held-out ratings. The two likelihoods are close, and their blend beats
 * either, so only the first runs here and the probit shares its weight.
 */
export async function validated(
  design: Design,
  plan: readonly Candidate[],
  scale: Scale,
  run: Run,
): Promise<Candidate[]> {
  const { workspace, catalogue, data } = design;
  const isFull = ({ terms }: Candidate) => terms === plan[0].terms;
  const lists = plan.filter((candidate, k) => k === 0 || !isFull(candidate));
  const ofFull = [0, 1].map((kind) => plan.filter(isFull).reduce((sum, { weights }) => sum + weights[kind], 0));
  const stacking = new Stacking(lists.map(({ weights }, k) => (k === 0 ? [ofFull[0], ofFull[1]] : weights)));
  const brief = lists.map((recipe) => ({
    ...recipe,
    sweeps: sweepsFor(data.size),
    factors: Math.min(recipe.factors, MOST_FACTORS),
  }));

  const folds = foldsOf(data, run.seed);
  for (const [k, fold] of folds.entries()) {
    const [training, held] = [selectRows(data, fold.training), selectRows(data, fold.validation)];
    const free = workspace.mark();
    const step = { ...stepOf(run, k / folds.length, (k + 1) / folds.length), seed: deriveSeed(run.seed, "fold", k) };
    const fit = await sample(new Design(workspace, catalogue, training), brief, 1, scale, step);
    free();
    const batch = batchOf(catalogue, fit, held);
    const known = batch.groupsOf(PAIR).codes;
    const answers = fit.components.map(({ posterior }) => predictive(posterior, scale.steps, batch, false).means);
    held.ratings.forEach((rating, row) => {
      const misses = answers.map((means) => (rating - scale.centre) / scale.sd - means[row]);
      stacking.add(misses, known[row] >= 0);
    });
  }

  const learned = stacking.weights();
  const weighed = plan.map((candidate): Candidate => {
    if (!isFull(candidate)) return { ...candidate, weights: learned[lists.indexOf(candidate)] };
    const share = (kind: number) => (learned[0][kind] * candidate.weights[kind]) / ofFull[kind];
    return { ...candidate, weights: [share(0), share(1)] };
  });
  return normalised(weighed.filter(({ weights }, k) => k === 0 || Math.max(...weights) > LEAST_WEIGHT));
}
