import { blankCells, type Coding } from "@ctxrec/data/internal";
import type { Catalogue } from "../design/catalogue";
import { createGrouper } from "../design/groupings";
import type { Frequencies } from "./frequencies";
import { forEachPair, type Pairing, type Pairings, pairCount } from "./pairing";
import { type Coefficients, type Fit, groupingsOf, mapPosteriors } from "./posterior";
import { flattened } from "./table";

/** The old number of each group that stays, and the new number of each old one or -1. Absent where none changes. */
interface Renumbering extends Coding {
  readonly order?: Int32Array;
  readonly places?: Int32Array;
}

function rebuild(pairing: Pairing, first: Renumbering, second: Renumbering) {
  const offsets = new Int32Array((first.order?.length ?? first.count) + 1);
  const indices = new Int32Array(pairCount(pairing));
  const order = new Int32Array(indices.length);
  const places = new Int32Array(indices.length).fill(-1);
  let end = 0;
  for (let row = 0; row + 1 < offsets.length; row++) {
    let sorted = true;
    forEachPair(pairing, first.order?.[row] ?? row, (code, pair) => {
      const index = second.places?.[code] ?? code;
      if (index < 0) return;
      sorted &&= end === offsets[row] || indices[end - 1] < index;
      indices[end] = index;
      order[end++] = pair;
    });
    offsets[row + 1] = end;
    if (sorted) continue;
    const entries = Array.from(order.subarray(offsets[row], end), (pair, k) => [indices[offsets[row] + k], pair]);
    for (const [k, entry] of entries.sort(([a], [b]) => a - b).entries())
      [indices[offsets[row] + k], order[offsets[row] + k]] = entry;
  }
  for (let place = 0; place < end; place++) places[order[place]] = place;
  return { pairing: { offsets, indices: indices.slice(0, end) }, order: order.subarray(0, end), places };
}

/** The fit as plain arrays: its updates written in, and without the groups and groupings that no answer can reach. */
export function compacted(fit: Fit, catalogue: Catalogue): Fit {
  const pairings: Pairings = {};
  const frequencies: Record<string, Frequencies> = {};
  const keepFrequencies = (name: string, order?: Int32Array) => {
    const known = fit.frequencies[name];
    if (known) frequencies[name] = { ...known, counts: flattened(known.counts, order) };
  };
  const groupsOf = createGrouper<Renumbering>(catalogue, blankCells(catalogue.space, 0), {
    key(name, coding) {
      keepFrequencies(name);
      return coding;
    },
    cross(name, first, second) {
      const old = fit.pairings[name];
      const rebuilt = old.updated || first.order || second.order ? rebuild(old, first, second) : undefined;
      pairings[name] = rebuilt?.pairing ?? old;
      keepFrequencies(name, rebuilt?.order);
      return { codes: first.codes, count: pairCount(old), order: rebuilt?.order, places: rebuilt?.places };
    },
  });
  for (const by of groupingsOf(fit)) groupsOf(by);

  const flat = <T extends Coefficients>(own: T, order?: Int32Array): T => ({
    ...own,
    means: flattened(own.means, order),
    varianceRatios: flattened(own.varianceRatios, order),
  });
  return mapPosteriors({ ...fit, pairings, frequencies }, ({ terms, factors, userNoise, ...rest }) => ({
    ...rest,
    terms: terms.map((own) => flat(own, groupsOf(own.term.by).order)),
    factors: factors && { ...factors, sides: factors.sides.map((side) => flat(side)) },
    userNoise: userNoise && flattened(userNoise),
  }));
}
