import type { Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { ITEM, USER } from "@ctxrec/data";
import { deriveSeed } from "@ctxrec/stats";
import type { Design } from "../design/design";
import { runChain, type Scale } from "../sampler/chain";
import { sideFeatures } from "../sampler/factors/side-features";
import type { Component, Fit } from "../state/posterior";
import { hasRows } from "../terms/prune";
import type { Candidate } from "./plan";

/** Runs every chain of every recipe on one design, whose set-up they share. */
export async function sample(
  design: Design,
  plan: readonly Candidate[],
  chains: number,
  scale: Scale,
  run: Run,
): Promise<Fit> {
  const recipes = plan.map((recipe) => ({ ...recipe, terms: recipe.terms.filter((term) => hasRows(design, term)) }));
  for (const { terms, factors } of recipes) design.prepare(terms, factors > 0);
  const side = recipes.some(({ factors }) => factors > 0) ? [USER, ITEM].map((own) => sideFeatures(design, own)) : [];
  const components: Component[] = [];
  const traces = [];
  const total = recipes.length * chains;
  for (const recipe of recipes) {
    const { name, weights } = recipe;
    for (let chain = 0; chain < chains; chain++) {
      const step = stepOf(run, components.length / total, (components.length + 1) / total);
      const result = await runChain(design, recipe, scale, side, { ...step, seed: deriveSeed(run.seed, name, chain) });
      components.push({ name, posterior: result.posterior, weights: [weights[0] / chains, weights[1] / chains] });
      if (recipe === recipes[0]) traces.push(result.traces);
    }
  }
  const { encodings, pairings, frequencies } = design;
  return { ...scale, encodings, pairings, frequencies, components, chains: traces };
}
