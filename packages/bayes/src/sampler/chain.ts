// One Gibbs chain of the hierarchical model (Adomavicius and Tuzhilin 2005, section 4), with latent factors:
//
//   y = Σ_t x_t · β_{t, g_t} + f(u, i, c) + ε,    β_{t, g} ~ N(0, Σ_t),    ε ~ N(0, σ² / w_u)
//
// Term t gives a row the features x_t and the group g_t. y is the standardised rating, or the probit's latent one. The
// chain keeps each row's residual, and a sweep draws one block after another given those.
import type { Run } from "@ctxrec/core";
import type { Design } from "../design/design";
import type { Fit, Posterior, TermPosterior, Trace } from "../state/posterior";
import { formulaOf, intercepts, type Term } from "../terms/term";
import { widenCrossedVariances } from "./crossed-variances";
import { Factors } from "./factors/factors";
import type { SideFeatures } from "./factors/side-features";
import { nestsOf } from "./nesting";
import { Noise } from "./noise";
import { Probit } from "./probit";
import { Residuals } from "./residuals";
import { ScalarTerm } from "./scalar-term";
import { Settling } from "./settling";
import { SharedPrior } from "./shared-prior";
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
  /** It stops sooner once its Monte Carlo error is below this share of the noise's variance. */
  readonly tolerance?: number;
}

export type Scale = Pick<Fit, "centre" | "sd" | "steps">;

/** A term that gives the ratings less variance than this is drawn only on every fourth sweep. */
const NEGLIGIBLE = 0.002;

function startResiduals(design: Design, { likelihood }: Recipe, { centre, sd, steps }: Scale) {
  const { ratings } = design.data;
  const { examples } = design.rows.shape;
  const residuals = new Residuals(design);
  if (likelihood === "normal") {
    const { values } = residuals;
    for (let row = 0; row < values.length; row++) values[row] = (ratings[examples[row]] - centre) / sd;
    return { residuals };
  }
  const levels = new Int32Array(ratings.length);
  for (let row = 0; row < levels.length; row++) levels[row] = steps.indexOf((ratings[examples[row]] - centre) / sd);
  return { residuals, probit: new Probit(residuals, levels, steps.length) };
}

export async function runChain(
  design: Design,
  recipe: Recipe,
  scale: Scale,
  side: readonly SideFeatures[],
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
  const factors = recipe.factors > 0 ? new Factors(design, residuals, recipe.factors, sweep, side) : undefined;
  const noise = new Noise(design, residuals, recipe.noise === "user", probit !== undefined && scale.steps.length < 3);
  const sharedPrior = new SharedPrior(terms.filter((term) => term instanceof ScalarTerm));
  const contexts = factors?.contexts ?? [];
  const blocks: Block[] = [probit, ...terms, sharedPrior, factors, ...contexts, noise].filter(
    (block) => block !== undefined,
  );

  // After the first sweep, which takes the main effects first, the blocks of one margin share its residuals.
  const turnOf = ({ layer = residuals }: Block) => design.margins.turnOf(layer.margin);
  const inTurn = <T extends Block>(own: T[]) => own.toSorted((a, b) => turnOf(a) - turnOf(b));
  const later: Block[] = [probit, ...inTurn([...terms, ...contexts]), sharedPrior, factors, noise].filter(
    (block) => block !== undefined,
  );

  const sources = blocks.flatMap((block) => block.sources).filter(({ name }) => name !== formulaOf(intercepts()));
  const traces = sources.map(({ name, dimensions }) => ({
    name,
    dimensions,
    variances: [] as number[],
    sds: [] as number[],
  }));
  const settling = recipe.tolerance ? new Settling(residuals, recipe.tolerance, probit?.latents) : undefined;
  let settled = false;
  let negligible = new Set<Block>();

  for (; sweep.index < sweep.count && !settled; sweep.index++) {
    const resting = (sweep.index - sweep.burnIn) % 4 !== 0;
    for (const { fine, coarse, parents, totals } of sweep.index > 0 && sweep.isThorough ? nests : [])
      if (!negligible.has(fine) && !negligible.has(coarse)) coarse.recentre(fine, parents, totals, sweep);
    for (const block of sweep.index > 0 ? later : blocks) {
      if (resting && negligible.has(block)) continue;
      residuals.turnTo(block.layer ?? residuals);
      block.draw(sweep);
    }
    if (sweep.kept) {
      sources.forEach(({ variance, sd }, k) => {
        traces[k].variances.push(variance);
        traces[k].sds.push(sd);
      });
    }
    if (sweep.optimising || !sweep.kept)
      negligible = new Set(
        [...terms, ...contexts].filter(
          ({ sources: [source] }) => source.variance < NEGLIGIBLE && source.dimensions.length > 0,
        ),
      );
    // The factors' mean can end only with a whole window.
    if (sweep.kept && settling?.isSettled(noise.sources[0].variance)) settled = factors?.product.isWhole ?? true;
    await run.tick(settled ? 1 : (sweep.index + 1) / sweep.count);
  }

  const noises = noise.summarise();
  const summaries: TermPosterior[] = [];
  for (const term of inTurn(terms)) {
    residuals.turnTo(term.layer);
    summaries[terms.indexOf(term)] = term.summarise();
  }
  const posterior = {
    terms: widenCrossedVariances(design, summaries, noises.noise),
    factors: factors?.summarise(sweep),
    cuts: probit?.summarise(),
    contextVariances: [],
    ...noises,
  };
  free();
  return {
    posterior,
    traces: traces.map((own) => ({
      ...own,
      variances: new Float32Array(own.variances),
      sds: new Float32Array(own.sds),
    })),
  };
}
