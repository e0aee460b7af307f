import type { Run } from "@ctxrec/core";
import { ITEM, USER } from "@ctxrec/data";
import type { Design } from "../design/design";
import type { Fit, Posterior, Trace } from "../posterior";
import { formulaOf, intercepts, type Term } from "../terms/term";
import { widenCrossedDoubts } from "./crossed-doubts";
import { Factors } from "./factors";
import { nestsOf } from "./nesting";
import { Noise } from "./noise";
import { Probit } from "./probit";
import { Residuals } from "./residuals";
import { ScalarTerm } from "./scalar-term";
import { SharedPrior } from "./shared-prior";
import { sideFeatures } from "./side-features";
import { type Block, Sweep } from "./sweep";
import { VectorTerm } from "./vector-term";

/** One model to sample. */
export interface Recipe {
  readonly name: string;
  readonly terms: readonly Term[];
  readonly factors: number;
  readonly likelihood: "normal" | "probit";
  readonly noise: "shared" | "user";
  readonly sweeps: number;
}

export type Scale = Pick<Fit, "centre" | "spread" | "steps">;

/** A term that gives the ratings less variance than this is drawn only on every fourth sweep. */
const QUIET = 0.002;

function startResiduals(design: Design, { likelihood }: Recipe, { centre, spread, steps }: Scale) {
  const { ratings } = design.data;
  const targets = new Float32Array(ratings.length);
  if (likelihood === "normal")
    for (let row = 0; row < targets.length; row++) targets[row] = (ratings[row] - centre) / spread;
  const residuals = new Residuals(design, targets);
  if (likelihood === "normal") return { residuals };
  const levels = new Int32Array(ratings.length);
  for (let row = 0; row < levels.length; row++) levels[row] = steps.indexOf((ratings[row] - centre) / spread);
  return { residuals, probit: new Probit(residuals, levels, steps.length) };
}

export async function runChain(
  design: Design,
  recipe: Recipe,
  scale: Scale,
  run: Run,
): Promise<{ posterior: Posterior; traces: Trace[] }> {
  const free = design.workspace.mark();
  const sweep = new Sweep(recipe.sweeps, run.seed);
  const { residuals, probit } = startResiduals(design, recipe, scale);
  const listed = recipe.terms.some(
    ({ by, features }) => by.length === 0 && features.some((product) => product.length === 0),
  );
  const terms = [...(listed ? [] : [intercepts()]), ...recipe.terms].map(
    (term) => new (design.widthOf(term) > 1 ? VectorTerm : ScalarTerm)(design, residuals, term),
  );
  const nests = nestsOf(
    design,
    terms.filter((term) => term instanceof ScalarTerm),
  );
  const side = recipe.factors > 0 ? [USER, ITEM].map((dimension) => sideFeatures(design, dimension)) : [];
  const factors = recipe.factors > 0 ? new Factors(design, residuals, recipe.factors, sweep, side) : undefined;
  const noise = new Noise(design, residuals, recipe.noise === "user", probit !== undefined && scale.steps.length < 3);
  const sharedPrior = new SharedPrior(terms.filter((term) => term instanceof ScalarTerm));
  const contexts = factors?.contexts ?? [];
  const blocks: Block[] = [probit, ...terms, sharedPrior, factors, ...contexts, noise].filter(
    (block) => block !== undefined,
  );

  const kept = sweep.count - sweep.burnIn;
  const parts = blocks.flatMap((block) => block.parts).filter(({ name }) => name !== formulaOf(intercepts()));
  const traces = parts.map(({ name, dimensions }) => ({
    name,
    dimensions,
    variances: new Float32Array(kept),
    spreads: new Float32Array(kept),
  }));
  let quiet = new Set<Block>();

  for (; sweep.index < sweep.count; sweep.index++) {
    const resting = (sweep.index - sweep.burnIn) % 4 !== 0;
    for (const { fine, coarse, parents, totals } of sweep.index > 0 ? nests : [])
      if (!quiet.has(fine) && !quiet.has(coarse)) coarse.trade(fine, parents, totals, sweep);
    for (const block of blocks) if (!(resting && quiet.has(block))) block.draw(sweep);
    if (sweep.kept) {
      parts.forEach(({ variance, spread }, k) => {
        traces[k].variances[sweep.index - sweep.burnIn] = variance;
        traces[k].spreads[sweep.index - sweep.burnIn] = spread;
      });
    }
    if (sweep.climbing || !sweep.kept)
      quiet = new Set(
        [...terms, ...contexts].filter(({ parts: [part] }) => part.variance < QUIET && part.dimensions.length > 0),
      );
    await run.tick((sweep.index + 1) / sweep.count);
  }

  const noises = noise.summarise();
  const posterior = {
    terms: widenCrossedDoubts(
      design,
      terms.map((term) => term.summarise()),
      noises.noise,
    ),
    factors: factors?.summarise(sweep),
    cuts: probit?.summarise(),
    ...noises,
  };
  free();
  return { posterior, traces };
}
