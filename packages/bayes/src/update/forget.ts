import { type Cells, USER } from "@ctxrec/data";
import type { Coding } from "@ctxrec/data/internal";
import type { Catalogue } from "../design/catalogue";
import { type Encoding, encodingOf, mapColumns, valueNames } from "../design/features";
import { createGrouper } from "../design/groupings";
import { forEachPair, lookUpPairs, withoutPair } from "../state/pairing";
import { type Coefficients, type Fit, groupingsOf, mapPosteriors, PAIR } from "../state/posterior";
import { flattened, heightOf, valueAt, withoutRows } from "../state/table";

interface Emptied extends Coding {
  /** The values of a single key that are left without ratings. A pair needs no list: it is made unreachable. */
  readonly values: readonly number[];
}

/** Erases the slopes on the values that only forgotten users had, which the space has blanked. */
export function forgetSlopes(fit: Fit, catalogue: Catalogue): Fit {
  const goneIn = (encoding: Encoding) =>
    valueNames(catalogue, encoding).map((value, k) => value === "" && encoding.centres[k] > 0);
  const erased = mapPosteriors(fit, (posterior) => ({
    ...posterior,
    terms: posterior.terms.map((own) => {
      const gone = mapColumns(
        own.term,
        () => false,
        (name) => goneIn(encodingOf(fit.encodings, name)),
        (a, b) => a || b,
      );
      if (!gone.includes(true)) return own;
      const width = gone.length;
      const { values, blank } = flattened(own.means);
      return {
        ...own,
        means: { values: values.map((mean, k) => (gone[k % width] ? 0 : mean)), blank },
        covariance: own.covariance.map((entry, k) => (gone[k % width] || gone[Math.floor(k / width)] ? 0 : entry)),
      };
    }),
  }));
  const encodings = fit.encodings.map((encoding) => {
    const gone = goneIn(encoding);
    return { ...encoding, centres: encoding.centres.map((centre, k) => (gone[k] ? 0 : centre)) };
  });
  return { ...erased, encodings };
}

/** Erases the users' own groups, and every group that only their rows had. The rows must be counted out already. */
export function forgetUsers(fit: Fit, catalogue: Catalogue, users: readonly number[], removed: Cells): Fit {
  const pairings = { ...fit.pairings };
  const isEmpty = (name: string, group: number) =>
    group >= 0 && name in fit.frequencies && valueAt(fit.frequencies[name].counts, group) === 0;
  const groupsOf = createGrouper<Emptied>(catalogue, removed, {
    key: (name, coding) => ({
      ...coding,
      values:
        name === JSON.stringify([PAIR[USER]])
          ? users
          : [...new Set(coding.codes)].filter((code) => isEmpty(name, code)),
    }),
    cross(name, first, second) {
      const erase = (a: number, b: number) => {
        pairings[name] = withoutPair(pairings[name], a, b);
      };
      const pairs = lookUpPairs(fit.pairings[name], first, second);
      for (const value of first.values) forEachPair(fit.pairings[name], value, (other) => erase(value, other));
      for (let row = 0; row < removed.size; row++)
        if (isEmpty(name, pairs.codes[row])) erase(first.codes[row], second.codes[row]);
      return { ...pairs, values: [] };
    },
  });
  for (const by of groupingsOf(fit)) groupsOf(by);

  const without = <T extends Coefficients>(own: T, by: readonly string[]): T => ({
    ...own,
    means: withoutRows(own.means, groupsOf(by).values),
    varianceRatios: withoutRows(own.varianceRatios, groupsOf(by).values),
  });
  return mapPosteriors({ ...fit, pairings }, ({ terms, factors, userNoise, ...rest }) => ({
    ...rest,
    terms: terms.map((own) => without(own, own.term.by)),
    userNoise: userNoise && withoutRows(userNoise, users),
    factors: factors && {
      ...factors,
      sides: factors.sides.map((side, k) => ({
        ...without(side, [PAIR[k]]),
        contexts: side.contexts.map((table, place) => {
          const gone = groupsOf([factors.contexts[place]]).values.filter((value) => value < heightOf(table));
          return flattened(withoutRows(table, gone));
        }),
      })),
    },
  }));
}
