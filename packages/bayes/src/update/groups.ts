import type { Cells } from "@ctxrec/data";
import type { Coding } from "@ctxrec/data/internal";
import type { Catalogue } from "../design/catalogue";
import { createGrouper } from "../design/groupings";
import { lookUpPairs, pairAt, UNSEEN, withNewPair } from "../state/pairing";
import { type Fit, groupingsOf } from "../state/posterior";
import { valueAt, withRows } from "../state/table";

/** Counts some rows in, with a group for each new combination of keys, or counts them out. */
export function recounted(fit: Fit, catalogue: Catalogue, cells: Cells, sign: 1 | -1): Fit {
  if (cells.size === 0) return fit;
  const pairings = { ...fit.pairings };
  const frequencies = { ...fit.frequencies };

  function count(name: string, coding: Coding): Coding {
    const known = frequencies[name];
    if (!known) return coding;
    const counts = new Map<number, number[]>();
    for (const group of coding.codes)
      if (group >= 0) counts.set(group, [Math.max(0, (counts.get(group)?.[0] ?? valueAt(known.counts, group)) + sign)]);
    frequencies[name] = { ...known, counts: withRows(known.counts, counts) };
    return coding;
  }

  const groupsOf = createGrouper(catalogue, cells, {
    key: count,
    cross(name, first, second) {
      for (let row = 0; sign > 0 && row < cells.size; row++) {
        const [a, b] = [first.codes[row], second.codes[row]];
        if (a >= 0 && b >= 0 && pairAt(pairings[name], a, b) === UNSEEN)
          pairings[name] = withNewPair(pairings[name], a, b);
      }
      return count(name, lookUpPairs(pairings[name], first, second));
    },
  });
  for (const by of groupingsOf(fit)) groupsOf(by);
  return { ...fit, pairings, frequencies };
}
