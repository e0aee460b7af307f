import { countCodes, type Dataset, InputError, ITEM, USER } from "@ctxrec/data";
import { resolveTerm } from "../design/catalogue";
import type { Design } from "../design/design";
import type { Options } from "../options";
import type { Recipe } from "../sampler/chain";
import type { PairWeights } from "../state/posterior";
import { attributesInContext, defaultTerms } from "../terms/default-terms";
import { equationTerms } from "../terms/equations";
import { screenedInteractions } from "../terms/interactions";
import { isRedundant, isUnderIdentified } from "../terms/prune";
import { intercepts, parseTerm, type Term } from "../terms/term";

export const MOST_STEPS = 12;
/** Above this many ratings, one chain is accurate enough and a second would be dear. */
const SMALL = 200_000;
/** Up to this many, a fit is quick whatever it does. */
const TINY = 10_000;
/** Chains shorter than this are a quick look, and get no companions. */
const QUICK = 50;

/** With fewer than this, the probit's cuts are guesses that each new rating would move, and an update holds them still. */
const RATINGS_A_STEP = 10;

/** A recipe, and its weight in the blend until validation says otherwise. */
export interface Candidate extends Recipe {
  readonly weights: PairWeights;
}

/** Ratings for each user or item. Below the first, they cannot tell many factors apart; from the second, they can. */
const [SPARSE, DENSE] = [10, 30];

/** How many ratings the average user or item has, among those that have any. */
export function densityOf({ codes, space, size }: Dataset): number {
  const rated = (d: number) => countCodes(codes[d], space.dimensions[d].members.length).filter(Boolean).length;
  return size / (rated(USER) + rated(ITEM));
}

const isSparse = (rows: number, density: number) => rows > TINY && density < SPARSE;
const isRich = (rows: number, density: number) => rows > SMALL && density >= DENSE;

export const factorsFor = ({ factors, terms }: Options, rows: number, density: number): number =>
  factors ?? (terms !== "default" ? 0 : isSparse(rows, density) ? 8 : isRich(rows, density) ? 32 : 16);

export const sweepsFor = ({ sweeps }: Options, rows: number): number =>
  sweeps ?? (rows > 10 * SMALL ? 60 : rows > TINY ? 120 : 200);

function termsFor(design: Design, { terms }: Options, density: number): Term[] {
  const { catalogue } = design;
  if (terms === "default") {
    const { size } = design.data;
    const listed = [...defaultTerms(catalogue), ...(isRich(size, density) ? [] : attributesInContext(catalogue))];
    listed.push(...screenedInteractions(catalogue, design.data, listed));
    return listed.filter((term) => !isRedundant(design, term) && !(size > SMALL && isUnderIdentified(design, term)));
  }
  if (typeof terms === "string")
    return equationTerms(catalogue, terms === "eq7" ? 2 : catalogue.space.dimensions.length);
  return terms.map((formula) => resolveTerm(catalogue, parseTerm(formula)));
}

/** The models to sample and blend. The first is the one that the summaries describe. */
export function planFor(design: Design, options: Options, density: number, steps: number): Candidate[] {
  const { size } = design.data;
  if (options.likelihood === "probit" && steps < 2)
    throw new InputError(
      `the probit likelihood needs ratings with 2 to ${MOST_STEPS} distinct values; use likelihood "normal"`,
    );
  const byDefault = options.terms === "default";
  const terms = termsFor(design, options, density);
  const full: Candidate = {
    name: "full",
    terms,
    factors: factorsFor(options, size, density),
    likelihood: options.likelihood === "probit" ? "probit" : "normal",
    noise: options.noise !== "auto" ? options.noise : byDefault ? "user" : "shared",
    sweeps: sweepsFor(options, size),
    weights: [1, 1],
  };
  if (!byDefault || size > SMALL || full.sweeps < QUICK) return [full];

  const plan = [full];
  if (options.likelihood === "auto" && steps >= 2 && size >= RATINGS_A_STEP * steps)
    plan.push({ ...full, name: "full, probit", likelihood: "probit" });
  // Where pairs repeat, their own effects absorb what the contexts say about the items that a user has not rated.
  const sides = [USER, ITEM].map((dimension) => design.nameOf(dimension));
  const lean = terms.filter(({ by }) => by.join() !== sides.join());
  if (lean.length < terms.length || size < SMALL / 10) {
    const noise = options.noise === "user" ? "user" : "shared";
    plan.push({ ...full, name: "lean", terms: lean, factors: 0, noise, weights: [plan.length, 0] });
    plan.push({
      ...full,
      name: "plain",
      terms: sides.map((side) => intercepts(side)),
      factors: 0,
      noise,
      weights: [0, 0],
    });
  }
  return normalised(plan);
}

/** The plan with these weights, less the companions that they would hardly use. */
export function reweighed(plan: readonly Candidate[], weights: readonly PairWeights[]): Candidate[] {
  const weighed = plan.map((candidate, k) => ({ ...candidate, weights: weights[k] }));
  return normalised(weighed.filter(({ weights }, k) => k === 0 || Math.max(...weights) > 0.1));
}

function normalised(plan: readonly Candidate[]): Candidate[] {
  const totals = [0, 1].map((kind) => plan.reduce((sum, { weights }) => sum + weights[kind], 0));
  return plan.map((candidate) => ({
    ...candidate,
    weights: [candidate.weights[0] / totals[0], candidate.weights[1] / totals[1]],
  }));
}
