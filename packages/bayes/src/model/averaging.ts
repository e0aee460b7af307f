// What a cell leaves unknown is averaged over its values, as often as they occur in the ratings:
//
//   E[β_g] = Σ_v p(v) β_{g(v)}
//
// Several unknown keys count as independent. A combination that no rating has adds its prior: 0, and the full variance.
import { type Coding, UNKNOWN, withUnknown } from "@ctxrec/data";
import type { GroupingRules } from "../design/groupings";
import type { Frequencies } from "../state/frequencies";
import { forEachPair, lookUpPairs, type Pairing, pairAt } from "../state/pairing";
import type { Fit } from "../state/posterior";
import { valueAt } from "../state/table";

/** Mixture m has the entries from `offsets[m]` up to `offsets[m + 1]`. */
export interface Mixtures {
  /** Each row's mixture, or -1 where its code says all. */
  readonly ofRow: Int32Array;
  readonly offsets: number[];
  readonly groups: number[];
  readonly weights: number[];
  /** The chance that the term applies. What a mixture's entries lack of it belongs to groups without ratings. */
  readonly masses: number[];
}

export interface Grouping extends Coding {
  readonly mixtures?: Mixtures;
}

/** Rarer combinations are taken as unseen, so that no mixture has more than 10,000 entries. */
const LEAST_WEIGHT = 1e-4;

function averageKey(coding: Coding, frequencies?: Frequencies): Grouping {
  const mass = frequencies?.averaged ?? 0;
  if (!frequencies || mass === 0 || !coding.codes.includes(UNKNOWN)) return coding;
  const groups: number[] = [];
  for (let group = 0; group < coding.count; group++) if (valueAt(frequencies.counts, group) > 0) groups.push(group);
  const counts = groups.map((group) => valueAt(frequencies.counts, group));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const weights = counts.map((count) => (mass * count) / total);
  const ofRow = coding.codes.map((code) => (code === UNKNOWN ? 0 : -1));
  return { ...coding, mixtures: { ofRow, offsets: [0, groups.length], groups, weights, masses: [mass] } };
}

function withUnknownValue(key: Grouping): Grouping {
  if (!key.mixtures) return withUnknown(key);
  const { ofRow, groups, weights, masses } = key.mixtures;
  return {
    ...withUnknown(key),
    mixtures: {
      ofRow,
      offsets: [0, groups.length + 1],
      groups: [0, ...groups.map((group) => group + 1)],
      weights: [1 - masses[0], ...weights],
      masses: [1],
    },
  };
}

/** A row's mixture as a number below -2, or else its code. */
const stateAt = ({ codes, mixtures }: Grouping, row: number) =>
  mixtures && mixtures.ofRow[row] >= 0 ? -3 - mixtures.ofRow[row] : codes[row];

function crossMixtures(pairing: Pairing, first: Grouping, second: Grouping): Mixtures {
  const ofRow = new Int32Array(first.codes.length).fill(-1);
  const { offsets, groups, weights, masses } = { offsets: [0], groups: [], weights: [], masses: [] } as Omit<
    Mixtures,
    "ofRow"
  >;
  const [firsts, seconds] = [first.mixtures, second.mixtures] as Mixtures[];
  /** The second's latest mixture, with a weight for every group. */
  const dense = { mixture: -1, weights: new Float64Array(seconds ? second.count : 0) };
  let scale = 1;

  function add(pair: number, weight: number): void {
    if (pair < 0 || weight < LEAST_WEIGHT) return;
    groups.push(pair);
    weights.push(weight);
  }
  const addWeighed = (code: number, pair: number) => add(pair, scale * dense.weights[code]);

  function expand(code: number, weight: number, other: number): void {
    scale = weight;
    if (other >= 0) add(pairAt(pairing, code, other), weight);
    else if (other < -2) forEachPair(pairing, code, addWeighed);
  }

  function spreadOut(mixture: number): void {
    for (const own of [dense.mixture, mixture])
      for (let k = seconds.offsets[own]; k < seconds.offsets[own + 1]; k++)
        dense.weights[seconds.groups[k]] = own === mixture ? seconds.weights[k] : 0;
    dense.mixture = mixture;
  }

  function mix(a: number, b: number): number {
    if (b < -2 && dense.mixture !== -3 - b) spreadOut(-3 - b);
    if (a >= 0) expand(a, 1, b);
    else if (a < -2)
      for (let k = firsts.offsets[-3 - a]; k < firsts.offsets[-2 - a]; k++)
        expand(firsts.groups[k], firsts.weights[k], b);
    offsets.push(groups.length);
    return masses.push((a < -2 ? firsts.masses[-3 - a] : 1) * (b < -2 ? seconds.masses[-3 - b] : 1)) - 1;
  }

  // A mixture of the first key may be long, so each is crossed once. A plain code is cheaper to expand than to look up.
  const made = new Map<number, number>();
  for (let row = 0, lastA = 0, lastB = 0; row < ofRow.length; row++) {
    const a = stateAt(first, row);
    const b = stateAt(second, row);
    if ((a >= -2 && b >= -2) || a === UNKNOWN || b === UNKNOWN) ofRow[row] = -1;
    else if (a === lastA && b === lastB) ofRow[row] = ofRow[row - 1];
    else if (a >= -2) ofRow[row] = mix(a, b);
    else {
      const both = a * 2 ** 32 + b;
      ofRow[row] = made.get(both) ?? mix(a, b);
      made.set(both, ofRow[row]);
    }
    lastA = a;
    lastB = b;
  }
  return { ofRow, offsets, groups, weights, masses };
}

/** Looks groups up, and gives the rows that lack a key their mixture of groups. */
export const averaging = ({
  pairings,
  frequencies,
}: Pick<Fit, "pairings" | "frequencies">): GroupingRules<Grouping> => ({
  key: (name, coding) => averageKey(coding, frequencies[name]),
  withUnknown: withUnknownValue,
  cross: (name, first, second) => ({
    ...lookUpPairs(pairings[name], first, second),
    mixtures: first.mixtures || second.mixtures ? crossMixtures(pairings[name], first, second) : undefined,
  }),
});
