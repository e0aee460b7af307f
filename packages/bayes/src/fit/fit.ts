import { type Run, stepOf } from "@ctxrec/core";
import { type Dataset, selectRows } from "@ctxrec/data";
import { withWorkspace } from "@ctxrec/kernels";
import { deriveSeed } from "@ctxrec/stats";
import type { Catalogue } from "../design/catalogue";
import { Design } from "../design/design";
import { momentsOf } from "../design/features";
import { batchOf } from "../model/batch";
import { withContextVariances } from "../model/context-variances";
import { predictive } from "../model/predictive";
import type { Options } from "../options";
import { runChain, type Scale } from "../sampler/chain";
import { compacted } from "../state/compact";
import { type Component, type Fit, PAIR, type PairWeights } from "../state/posterior";
import { hasRows } from "../terms/prune";
import { type Candidate, densityOf, factorsFor, MOST_STEPS, planFor, reweighed, sweepsFor } from "./plan";
import { Stacking, stackingFolds } from "./stacking";

/** Validation chains are this much shorter than the real ones. */
const BRIEF = 0.3;

function scaleOf({ ratings }: Dataset): Scale {
  const distinct = new Set<number>();
  for (let row = 0; row < ratings.length && distinct.size <= MOST_STEPS; row++) distinct.add(ratings[row]);
  const { centre, sd } = distinct.size > 1 ? momentsOf(ratings) : { centre: ratings[0], sd: 1e-9 };
  const steps =
    distinct.size > MOST_STEPS ? [] : [...distinct].sort((a, b) => a - b).map((rating) => (rating - centre) / sd);
  return { centre, sd, steps };
}

/** Runs every chain of every recipe on one design. */
async function sample(
  design: Design,
  plan: readonly Candidate[],
  chains: number,
  scale: Scale,
  run: Run,
): Promise<Fit> {
  const recipes = plan.map((recipe) => ({ ...recipe, terms: recipe.terms.filter((term) => hasRows(design, term)) }));
  for (const { terms, factors } of recipes) design.prepare(terms, factors > 0);
  const components: Component[] = [];
  const traces = [];
  const total = recipes.length * chains;
  for (const recipe of recipes) {
    for (let chain = 0; chain < chains; chain++) {
      const step = {
        ...stepOf(run, components.length / total, (components.length + 1) / total),
        seed: deriveSeed(run.seed, recipe.name, chain),
      };
      const { posterior, traces: own } = await runChain(design, recipe, scale, step);
      components.push({
        name: recipe.name,
        posterior,
        weights: [recipe.weights[0] / chains, recipe.weights[1] / chains],
      });
      if (recipe === recipes[0]) traces.push(own);
    }
  }
  const { encodings, pairings, catalogue } = design;
  const fit = { ...scale, encodings, pairings, frequencies: design.frequencies(), components, chains: traces };
  return withContextVariances(fit, catalogue);
}

/** Fits the plan briefly to most of the ratings, and weighs its components on the rest. */
async function validate(
  { workspace, catalogue, data }: Design,
  plan: readonly Candidate[],
  scale: Scale,
  run: Run,
): Promise<PairWeights[]> {
  const stack = new Stacking(plan.map(({ weights }) => weights));
  const brief = plan.map((recipe) => ({ ...recipe, sweeps: Math.ceil(recipe.sweeps * BRIEF) }));
  const folds = stackingFolds(data, run.seed);
  for (const [k, fold] of folds.entries()) {
    const [training, validation] = [selectRows(data, fold.training), selectRows(data, fold.validation)];
    const free = workspace.mark();
    const step = { ...stepOf(run, k / folds.length, (k + 1) / folds.length), seed: deriveSeed(run.seed, "fold", k) };
    const fit = await sample(new Design(workspace, catalogue, training), brief, 1, scale, step);
    free();
    const batch = batchOf(catalogue, fit, validation);
    const known = batch.groupsOf(PAIR).codes;
    const answers = fit.components.map(({ posterior }) => predictive(posterior, scale.steps, batch, false).means);
    validation.ratings.forEach((rating, row) => {
      stack.add(
        answers.map((means) => (rating - scale.centre) / scale.sd - means[row]),
        known[row] >= 0,
      );
    });
  }
  return stack.weights();
}

export function fitBayes(data: Dataset, catalogue: Catalogue, options: Options, run: Run): Promise<Fit> {
  const density = densityOf(data);
  const rowCost = factorsFor(options, data.size, density) ** 2 + 150 * data.codes.length;
  // On few rows no single step is worth sharing, however many steps there are.
  const work = data.size < 10_000 ? 0 : data.size * rowCost * sweepsFor(options, data.size) * options.chains;
  return withWorkspace({ threads: run.threads, work }, async (workspace) => {
    const design = new Design(workspace, catalogue, data);
    const scale = scaleOf(design.data);
    let plan = planFor(design, options, density, scale.steps.length);
    // The two likelihoods are close, and their even blend beats either; a lean list may be far better or far worse.
    const checked = plan.some(({ name }) => name === "lean") ? 0.35 : 0;
    if (checked) {
      plan = reweighed(plan, await validate(design, plan, scale, stepOf(run, 0, checked)));
    }
    return compacted(await sample(design, plan, options.chains, scale, stepOf(run, checked, 1)), catalogue);
  });
}
