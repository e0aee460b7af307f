// What a cell leaves unknown is averaged over its values, as often as they occur in the ratings:
//
//   E[β_g] = Σ_v p(v) β_{g(v)}
//
// Several unknown keys count as independent. A combination that no rating has adds its prior: 0, and the full variance.

import { UNKNOWN } from "@ctxrec/data";
import { type Coding, withUnknown } from "@ctxrec/data/internal";
import { sumOf } from "@ctxrec/stats/internal";
import type { GroupingRules } from "../design/groupings";
import type { Frequencies } from "../state/frequencies";
import { forEachPair, lookUpPairs, type Pairing, pairAt, UNSEEN } from "../state/pairing";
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

/** All have the one shape, which keeps the loops over them quick. */
const groupingOf = ({ codes, count }: Coding, mixtures?: Mixtures): Grouping => ({ codes, count, mixtures });

/** Rarer combinations are taken as unseen, so that no mixture has more than 10,000 entries. */
const LEAST_WEIGHT = 1e-4;

function averageKey(coding: Coding, frequencies?: Frequencies): Grouping {
  const mass = frequencies?.averaged ?? 0;
  if (!frequencies || mass === 0 || !coding.codes.includes(UNKNOWN)) return groupingOf(coding);
  const groups: number[] = [];
  for (let group = 0; group < coding.count; group++) if (valueAt(frequencies.counts, group) > 0) groups.push(group);
  const counts = groups.map((group) => valueAt(frequencies.counts, group));
  const total = sumOf(counts);
  const weights = counts.map((count) => (mass * count) / total);
  const ofRow = coding.codes.map((code) => (code === UNKNOWN ? 0 : -1));
  return groupingOf(coding, { ofRow, offsets: [0, groups.length], groups, weights, masses: [mass] });
}

function withUnknownValue(key: Grouping): Grouping {
  if (!key.mixtures) return groupingOf(withUnknown(key));
  const { ofRow, groups, weights, masses } = key.mixtures;
  return groupingOf(withUnknown(key), {
    ofRow,
    offsets: [0, groups.length + 1],
    groups: [0, ...groups.map((group) => group + 1)],
    weights: [1 - masses[0], ...weights],
    masses: [1],
  });
}

/** A row's state is its code or, below all codes, its mixture. */
const stateAt = ({ codes, mixtures }: Grouping, row: number) =>
  mixtures && mixtures.ofRow[row] >= 0 ? mixtureIn(mixtures.ofRow[row]) : codes[row];

/** From a state to its mixture, and back. */
const mixtureIn = (state: number) => UNSEEN - 1 - state;

/** The mixtures of a crossed grouping, as they are built. */
class CrossedMixtures implements Mixtures {
  readonly ofRow: Int32Array;
  readonly offsets = [0];
  readonly groups: number[] = [];
  readonly weights: number[] = [];
  readonly masses: number[] = [];
  /** The second key's latest mixture, with a weight for every group. */
  private readonly dense: Float64Array;
  private denseMixture = -1;

  constructor(
    private readonly pairing: Pairing,
    first: Grouping,
    second: Grouping,
  ) {
    const ofRow = new Int32Array(first.codes.length).fill(-1);
    this.ofRow = ofRow;
    this.dense = new Float64Array(second.mixtures ? second.count : 0);
    // A mixture of the first key may be long, so each is crossed once. A plain code is cheaper to cross than to look up.
    const made = new Map<number, number>();
    for (let row = 0, lastA = 0, lastB = 0; row < ofRow.length; row++) {
      const a = stateAt(first, row);
      const b = stateAt(second, row);
      if ((a >= UNSEEN && b >= UNSEEN) || a === UNKNOWN || b === UNKNOWN) ofRow[row] = -1;
      else if (a === lastA && b === lastB) ofRow[row] = ofRow[row - 1];
      else if (a >= UNSEEN) ofRow[row] = this.cross(first, a, second, b);
      else {
        const both = a * 2 ** 32 + b;
        ofRow[row] = made.get(both) ?? this.cross(first, a, second, b);
        made.set(both, ofRow[row]);
      }
      lastA = a;
      lastB = b;
    }
  }

  private cross({ mixtures: firsts }: Grouping, a: number, { mixtures: seconds }: Grouping, b: number): number {
    let mass = 1;
    if (seconds && b < UNSEEN) {
      this.makeDense(seconds, mixtureIn(b));
      mass *= seconds.masses[mixtureIn(b)];
    }
    if (firsts && a < UNSEEN) {
      const own = mixtureIn(a);
      for (let k = firsts.offsets[own]; k < firsts.offsets[own + 1]; k++)
        this.expand(firsts.groups[k], firsts.weights[k], b);
      mass *= firsts.masses[own];
    } else if (a >= 0) this.expand(a, 1, b);
    this.offsets.push(this.groups.length);
    return this.masses.push(mass) - 1;
  }

  private makeDense({ offsets, groups, weights }: Mixtures, mixture: number): void {
    const { dense, denseMixture: last } = this;
    if (last === mixture) return;
    if (last >= 0) for (let k = offsets[last]; k < offsets[last + 1]; k++) dense[groups[k]] = 0;
    for (let k = offsets[mixture]; k < offsets[mixture + 1]; k++) dense[groups[k]] = weights[k];
    this.denseMixture = mixture;
  }

  /** Adds the pairs of one first code with the second key's state. */
  private expand(code: number, weight: number, b: number): void {
    const { pairing, dense } = this;
    if (b >= 0) this.add(pairAt(pairing, code, b), weight);
    else if (b < UNSEEN) forEachPair(pairing, code, (second, pair) => this.add(pair, weight * dense[second]));
  }

  private add(pair: number, weight: number): void {
    if (pair < 0 || weight < LEAST_WEIGHT) return;
    this.groups.push(pair);
    this.weights.push(weight);
  }
}

/** Looks groups up, and gives the rows that lack a key their mixture of groups. */
export const averaging = ({
  pairings,
  frequencies,
}: Pick<Fit, "pairings" | "frequencies">): GroupingRules<Grouping> => ({
  key: (name, coding) => averageKey(coding, frequencies[name]),
  withUnknown: withUnknownValue,
  cross(name, first, second) {
    const mixtures = first.mixtures || second.mixtures ? new CrossedMixtures(pairings[name], first, second) : undefined;
    return groupingOf(lookUpPairs(pairings[name], first, second), mixtures);
  },
});
