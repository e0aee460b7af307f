// Version 1 kept bare arrays, stacked the factors' rows in one matrix, and had no frequencies.
import { contextsOf } from "@ctxrec/data";
import { Overlay } from "@ctxrec/stats";
import type { Catalogue } from "../design/catalogue";
import { withContextVariances } from "../model/context-variances";
import { isIntercept, type Term } from "../terms/term";
import { checkFit } from "./check";
import { compacted } from "./compact";
import { type Frequencies, frequenciesOf } from "./frequencies";
import { type Pairing, withNewPair } from "./pairing";
import { type FactorPosterior, type Fit, PAIR, type PairWeights, type Trace } from "./posterior";
import { tableOf } from "./table";

type Moments = { doubts: Float32Array; covariance: Float64Array; variance: number };
type OldTerm = Moments & { term: Term; width: number; means: Float32Array; coverage: number; offset?: number };
type OldFactors = {
  rank: number;
  contexts: { name: string; count: number }[];
  sides: (Moments & { rows: Float32Array })[];
};
type OldPairing = { offsets: Int32Array; seconds: Int32Array; added: Float64Array };
type OldPosterior = {
  terms: OldTerm[];
  factors?: OldFactors;
  noise: number;
  userNoise?: Float32Array;
  cuts?: number[];
};
type OldFit = Pick<Fit, "centre" | "steps"> & {
  spread: number;
  encodings: { variable: string; values: number[]; centres: number[]; spread: number }[];
  pairings: Record<string, OldPairing>;
  members: { name: string; weights: PairWeights; posterior: OldPosterior }[];
  chains: (Omit<Trace, "sds"> & { spreads: Float32Array })[][];
};

/** An added pair was packed as first × RADIX + second. One of a forgotten user was -1, in either list. */
const RADIX = 2 ** 26;

function pairingOf({ offsets, seconds, added }: OldPairing): Pairing {
  let pairing: Pairing = { offsets, indices: seconds, updated: new Overlay(), added: 0 };
  for (const [k, pair] of added.entries())
    pairing = pair >= 0 ? withNewPair(pairing, Math.floor(pair / RADIX), pair % RADIX) : { ...pairing, added: k + 1 };
  return pairing;
}

function factorsOf({ rank, contexts, sides }: OldFactors): FactorPosterior {
  return {
    contexts: contexts.map(({ name }) => name),
    sides: sides.map(({ rows, doubts, covariance, variance }) => {
      const typical = [...rows.subarray(0, rank)];
      let end = rank;
      const next = (count: number) => {
        end += count * rank;
        return rows.subarray(end - count * rank, end);
      };
      return {
        contexts: contexts.map(({ count }) => tableOf(next(count), 0, typical.length)),
        means: { values: next(doubts.length), blank: typical },
        varianceRatios: tableOf(doubts, 1),
        covariance,
        variance,
      };
    }),
  };
}

/** An intercept's variance ratio is about 1 / (1 + n σ² / noise), which gives back its group's n ratings. */
function recoveredFrequencies({ terms, noise }: OldPosterior, { levels }: Catalogue): Record<string, Frequencies> {
  const isShared = ({ by }: Term) => by.length > 0 && by[0] !== PAIR[0];
  const ofLevels = ({ by }: Term) => by.every((key) => levels.some(({ name }) => name === key));
  return Object.fromEntries(
    terms
      .filter(({ term }) => isIntercept(term) && isShared(term) && ofLevels(term))
      .map(({ term, doubts, variance, coverage }) => {
        const counts = doubts.map((ratio) =>
          ratio < 1 - 1e-6 ? Math.max(1, ((1 / ratio - 1) * noise) / variance) : 0,
        );
        return [JSON.stringify(term.by), frequenciesOf(counts.map(Math.round), coverage)];
      }),
  );
}

export function fromVersion1(old: OldFit, catalogue: Catalogue): Fit {
  const fit = {
    centre: old.centre,
    sd: old.spread,
    steps: old.steps,
    encodings: old.encodings.map(({ spread, ...rest }) => ({ ...rest, sd: spread })),
    pairings: Object.fromEntries(Object.entries(old.pairings).map(([name, pairing]) => [name, pairingOf(pairing)])),
    frequencies: recoveredFrequencies(old.members[0].posterior, catalogue),
    components: old.members.map(({ name, weights, posterior: { terms, factors, userNoise, ...rest } }) => ({
      name,
      weights,
      posterior: {
        ...rest,
        terms: terms.map(({ means, doubts, width, offset = 0, ...own }) => ({
          ...own,
          offset,
          means: tableOf(means, 0, Math.min(width, own.covariance.length)),
          varianceRatios: tableOf(doubts, 1),
        })),
        factors: factors && factorsOf(factors),
        userNoise: userNoise && tableOf(userNoise, 1),
        contextVariances: contextsOf(catalogue.space).map(() => 0),
      },
    })),
    chains: old.chains.map((traces) => traces.map(({ spreads, ...rest }) => ({ ...rest, sds: spreads }))),
  };
  return withContextVariances(compacted(checkFit(fit, catalogue), catalogue), catalogue);
}
