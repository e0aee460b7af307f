import { InputError } from "@ctxrec/data";
import { option, say } from "@ctxrec/data/internal";
import { resolveTerm } from "../design/catalogue";
import type { Design } from "../design/design";
import type { Options } from "../options";
import type { Recipe } from "../sampler/chain";
import { PAIR, type PairWeights } from "../state/posterior";
import { attributesInContext, defaultTerms } from "../terms/default-terms";
import { equationTerms } from "../terms/equations";
import { screenedInteractions } from "../terms/interactions";
import { isRedundant, isUnderIdentified } from "../terms/prune";
import { intercepts, parseTerm, type Term } from "../terms/term";
import type { Effort } from "./effort";

export const MOST_STEPS = 12;
/**
 * With fewer than this, the probit's cuts are guesses that each new rating would move, and an update holds them still.
 */
const RATINGS_A_STEP = 10;
/** A budget for time. Past this many ratings, terms that can learn little are left out, and the blend fades. */
const LARGE = 200_000;
/** From this density, a large set's items learn each context for themselves, and need no help from their attributes. */
const DENSE = 30;
/** Below this many ratings the factors may well only fit noise, so models without them are tried. */
const FEW = 20_000;
/** Whoever asks for fewer sweeps than this wants a quick look, and gets one chain. */
const QUICK = 50;

/** A recipe, and its weight in the blend until validation says otherwise. */
export interface Candidate extends Recipe {
  readonly weights: PairWeights;
}

function termsFor(design: Design, { terms }: Options, { density }: Effort): Term[] {
  const { catalogue, data } = design;
  if (terms === "default") {
    const isLarge = data.size > LARGE;
    const listed = [...defaultTerms(catalogue), ...(isLarge && density >= DENSE ? [] : attributesInContext(catalogue))];
    listed.push(...screenedInteractions(catalogue, data, listed));
    return listed.filter((term) => !isRedundant(design, term) && !(isLarge && isUnderIdentified(design, term)));
  }
  if (typeof terms === "string")
    return equationTerms(catalogue, terms === "eq7" ? 2 : catalogue.space.dimensions.length);
  return terms.map((formula) => resolveTerm(catalogue, parseTerm(formula)));
}

/** The models to sample and blend. The first is the one that the summaries describe. */
export function planFor(design: Design, options: Options, effort: Effort, steps: number): Candidate[] {
  const { size } = design.data;
  if (options.likelihood === "probit" && steps < 2)
    throw new InputError(
      say`the probit likelihood needs ratings with 2 to ${MOST_STEPS} distinct values; use ${option("likelihood", "normal")}`,
    );
  const byDefault = options.terms === "default";
  const full: Candidate = {
    name: "full",
    terms: termsFor(design, options, effort),
    factors: effort.factors,
    likelihood: options.likelihood === "probit" ? "probit" : "normal",
    noise: options.noise !== "auto" ? options.noise : byDefault ? "user" : "shared",
    sweeps: effort.sweeps,
    weights: [1, 1],
  };
  // The companions' weights fall to nothing between one and two times LARGE, so that no one rating changes the model.
  const fade = Math.min(1, 2 - size / LARGE);
  if (!byDefault || fade <= 0 || (options.sweeps ?? QUICK) < QUICK) return [full];

  const hasProbit = options.likelihood === "auto" && steps >= 2 && size >= RATINGS_A_STEP * steps;
  // Without a second chain to average with, the first needs its sweeps as well.
  const plan: Candidate[] = hasProbit
    ? [full, { ...full, name: "full, probit", likelihood: "probit", weights: [fade, fade] }]
    : [{ ...full, sweeps: options.sweeps ?? Math.round(full.sweeps * (1 + fade)) }];
  // Where pairs repeat, their own effects absorb what the contexts say about the items that a user has not rated.
  const lean = full.terms.filter(({ by }) => by.join() !== PAIR.join());
  if (lean.length < full.terms.length || size < FEW) {
    // It starts with a quarter of the weight for new pairs, near what validation mostly gives it.
    const simple = { ...full, factors: 0, noise: options.noise === "user" ? "user" : "shared" } as const;
    plan.push({ ...simple, name: "lean", terms: lean, weights: [(fade * plan.length) / 3, 0] });
    plan.push({ ...simple, name: "plain", terms: PAIR.map((side) => intercepts(side)), weights: [0, 0] });
  }
  return normalised(plan);
}

export function normalised(plan: readonly Candidate[]): Candidate[] {
  const totals = [0, 1].map((kind) => plan.reduce((sum, { weights }) => sum + weights[kind], 0));
  return plan.map((candidate) => ({
    ...candidate,
    weights: [candidate.weights[0] / totals[0], candidate.weights[1] / totals[1]],
  }));
}
