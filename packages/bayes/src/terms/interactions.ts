// An effect that is really between two attributes, such as a town's taste for tea, can be fitted as well by each item's
// effect in each town. That teaches nothing about a new item, so the pair of attributes needs a term of its own. There
// are too many pairs to sample them all, and they are screened on the residuals r of the main effects:
//
//   χ² = Σ_g (Σ_{rows in g} r)² / (n_g var r),   over the groups g that the pair makes
import { type Dataset, ITEM, selectRows } from "@ctxrec/data";
import { fitBiases, residualsOf } from "@ctxrec/stats";
import { meanSquare } from "@ctxrec/stats/internal";
import type { Catalogue } from "../design/catalogue";
import { formulaOf, intercepts, slopes, type Term } from "./term";

/** Budgets for time: the rows that the screen reads, the groups of a pair, and the terms that pass. */
const SAMPLE = 30_000;
const MOST_GROUPS = 65_536;
const MOST_TERMS = 6;
/**
 * A pair passes if its χ² is this many standard deviations above chance, and it explains this share of the residuals.
 */
const LEAST_Z = 4;
const LEAST_SHARE = 0.01;

/**
 * A level or a set: member m has the values from `codes[offsets[m]]` up to `codes[offsets[m + 1]]`, or just `codes[m]`.
 */
interface Factor {
  readonly name: string;
  readonly dimension: number;
  readonly count: number;
  readonly codes: Int32Array;
  readonly offsets?: Int32Array;
}

function factorsOf({ space, levels, variables }: Catalogue): Factor[] {
  return [
    ...variables.flatMap((own) =>
      own.type === "set" && !own.wide
        ? [{ ...own.set, name: own.name, dimension: own.dimensions[0], count: own.set.values.length }]
        : [],
    ),
    ...levels
      .filter(
        ({ dimension, attribute }) => attribute || (dimension > ITEM && space.dimensions[dimension].type !== "time"),
      )
      .map(({ name, dimension, values, ofMember }) => ({
        name,
        dimension,
        count: values.length,
        codes: ofMember ?? Int32Array.from(values.keys()),
      })),
  ];
}

/** How far χ² lies above its degrees of freedom. The second factor is a level. */
function excessOf(first: Factor, second: Factor, { codes }: Dataset, residuals: Float64Array) {
  const [sums, counts] = [0, 1].map(() => new Float64Array(first.count * second.count));
  const { offsets } = first;
  for (let row = 0; row < residuals.length; row++) {
    const member = codes[first.dimension][row];
    const other = codes[second.dimension][row];
    if (member < 0 || other < 0 || second.codes[other] < 0) continue;
    for (let k = offsets ? offsets[member] : member, end = offsets ? offsets[member + 1] : k + 1; k < end; k++) {
      if (first.codes[k] < 0) continue;
      sums[first.codes[k] * second.count + second.codes[other]] += residuals[row];
      counts[first.codes[k] * second.count + second.codes[other]]++;
    }
  }
  const freedom = counts.reduce((groups, count) => groups + Math.sign(count), 0);
  const excess = sums.reduce((total, sum, group) => total + (sum ** 2 / counts[group] || 0), -freedom);
  return { z: excess / Math.sqrt(2 * freedom), share: excess / residuals.length };
}

/** The strongest interactions of a user's or an item's attribute with another dimension's, but for those `listed`. */
export function screenedInteractions(catalogue: Catalogue, data: Dataset, listed: readonly Term[]): Term[] {
  const factors = factorsOf(catalogue);
  const known = new Set(listed.map(formulaOf));
  const pairs = factors
    .flatMap((first, k) => factors.slice(k + 1).map((second) => ({ first, second })))
    .filter(({ first, second }) => first.dimension !== second.dimension && !second.offsets)
    .filter(({ first, second }) => Math.min(first.dimension, second.dimension) <= ITEM)
    .filter(({ first, second }) => first.count * second.count <= MOST_GROUPS)
    .map((pair) => ({ ...pair, term: (pair.first.offsets ? slopes : intercepts)(pair.first.name, pair.second.name) }))
    .filter(({ term }) => !known.has(formulaOf(term)));
  if (pairs.length === 0) return [];

  const size = Math.min(SAMPLE, data.size);
  const sample = selectRows(
    data,
    new Int32Array(size).map((_, k) => (k * data.size) / size),
  );
  const raw = residualsOf(fitBiases(sample), sample);
  const sd = Math.sqrt(meanSquare(raw));
  const residuals = raw.map((residual) => residual / sd);
  return pairs
    .map(({ first, second, term }) => ({ term, ...excessOf(first, second, sample, residuals) }))
    .filter(({ z, share }) => z > LEAST_Z && share > LEAST_SHARE)
    .sort((a, b) => b.z - a.z)
    .slice(0, MOST_TERMS)
    .map(({ term }) => term);
}
