import type { Change } from "@ctxrec/core";
import { ITEM, selectRows, USER } from "@ctxrec/data";
import { concatDatasets, concatenate, rowsWhere } from "@ctxrec/data/internal";
import type { Catalogue } from "../design/catalogue";
import { type Batch, batchOf } from "../model/batch";
import { contextRows } from "../model/factor-scores";
import {
  type FactorPosterior,
  type Fit,
  mapPosteriors,
  PAIR,
  type Posterior,
  type TermPosterior,
} from "../state/posterior";
import { rowAt, valueAt } from "../state/table";
import { withNewAttributes } from "./attributes";
import { Correction, type Observations, solve, type TermRows } from "./correction";
import { priorCovariance } from "./factor-prior";
import { forgetSlopes, forgetUsers } from "./forget";
import { recounted } from "./groups";
import { observationsOf } from "./observations";

/** An item's factors move only until it has this many ratings, so that the kernel's table serves the popular items. */
const SETTLED = 20;
/**
 * The state has no covariances between a user's terms, but their other rows give them back. That matters while those
 * rows are few, and past this many it would cost more than it gains.
 */
const FEW_ROWS = 30;

/** The rows of an update, in two batches: the known ones that leave or stay, and the new ones. */
interface Rows {
  readonly batches: readonly Batch[];
  /** Whether all of this row's user's rows are here. */
  isWhole(row: number): boolean;
  isSettled(item: number): boolean;
}

function across({ batches }: Rows, read: (batch: Batch) => TermRows): TermRows {
  const [known, added] = batches.map(read);
  const { length } = known.codes;
  return {
    codes: concatenate(Int32Array, [known.codes, added.codes]),
    featuresOf: (row) => (row < length ? known.featuresOf(row) : added.featuresOf(row - length)),
  };
}

const ONE = [1];

function termRows({ term }: TermPosterior, rows: Rows): TermRows {
  const own = across(rows, (batch) => {
    const columns = batch.featuresOf(term);
    return { codes: batch.groupsOf(term.by).codes, featuresOf: (row) => columns?.map((column) => column[row]) ?? ONE };
  });
  return term.by[0] === PAIR[USER] ? { ...own, isWhole: rows.isWhole } : own;
}

/** Each side is corrected with the other held still. */
function factorRows(factors: FactorPosterior, side: number, rows: Rows): TermRows {
  const other = 1 - side;
  const own = across(rows, (batch) => {
    const { codes } = batch.cells;
    const contexts = contextRows(factors, batch);
    const featuresOf = (row: number) => {
      const sum = Float64Array.from(rowAt(factors.sides[other].means, codes[other][row]));
      for (const { rows, vectors } of contexts)
        for (let k = 0; rows[row] >= 0 && k < sum.length; k++) sum[k] += vectors[other][rows[row] * sum.length + k];
      return sum;
    };
    return { codes: codes[side].map((code) => (side === ITEM && rows.isSettled(code) ? -1 : code)), featuresOf };
  });
  return side === USER ? { ...own, isWhole: rows.isWhole } : own;
}

function corrected(posterior: Posterior, rows: Rows, observations: Observations): Posterior {
  const { terms, factors } = posterior;
  const ofTerms = terms.map((own) => new Correction(own, termRows(own, rows), observations));
  const ofSides = (factors?.sides ?? []).map((own, side) => {
    const prior = { ...own, covariance: priorCovariance(factors as FactorPosterior, side) };
    return new Correction(prior, factorRows(factors as FactorPosterior, side, rows), observations);
  });
  const solution = solve([...ofTerms, ...ofSides], observations);
  return {
    ...posterior,
    terms: terms.map((own, k) => ({ ...own, ...ofTerms[k].applied(solution) })),
    factors: factors && {
      ...factors,
      sides: factors.sides.map((own, k) => ({ ...own, ...ofSides[k].applied(solution) })),
    },
  };
}

/**
 * Takes the saved posterior as the prior for a change. Variances, covariances and cuts stay as they were. Known rows
 * are grouped by the catalogue from before, as they were learned: a forgotten user's attributes are gone from the next.
 */
export function updateFit(old: Fit, before: Catalogue, after: Catalogue, change: Change): Fit {
  const { added, removed, kept, forget, redescribed } = change;
  let fit = withNewAttributes(recounted(old, after, added, 1), before, after, redescribed);
  if (added.size + removed.size > 0) {
    const keptCounts = new Map<number, number>();
    for (const user of kept.codes[USER]) keptCounts.set(user, (keptCounts.get(user) ?? 0) + 1);
    const isLight = (user: number) => (keptCounts.get(user) ?? 0) <= FEW_ROWS;
    const staying = rowsWhere(kept.size, (row) => isLight(kept.codes[USER][row]));
    const known = concatDatasets([removed, selectRows(kept, staying)]);
    const users = concatenate(Int32Array, [known.codes[USER], added.codes[USER]]);
    // A changed rating would move both halves of one product far, and a linear step is then no guide.
    const rerated = new Set(removed.codes[ITEM]);
    const itemCounts = old.frequencies[JSON.stringify([PAIR[ITEM]])]?.counts;
    const rows: Rows = {
      batches: [batchOf(before, old, known), batchOf(after, { ...fit, frequencies: old.frequencies }, added)],
      isWhole: (row) => isLight(users[row]),
      isSettled: (item) => rerated.has(item) || (itemCounts !== undefined && valueAt(itemCounts, item) >= SETTLED),
    };
    const rated = [known, added].map(({ ratings }, k) => ({
      batch: rows.batches[k],
      ratings: ratings.map((rating) => (rating - old.centre) / old.sd),
    }));
    rated[0].ratings.fill(Number.NaN, removed.size);
    fit = mapPosteriors(fit, (own) => corrected(own, rows, observationsOf(own, old.steps, rated, removed.size)));
  }
  fit = recounted(fit, before, removed, -1);
  return forget.length > 0 ? forgetSlopes(forgetUsers(fit, before, forget, removed), after) : fit;
}
