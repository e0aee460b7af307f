import type { Model } from "@ctxrec/core";
import {
  type Cells,
  countTo,
  type Dataset,
  groupRows,
  ITEM,
  orderBy,
  type Space,
  selectRows,
  USER,
} from "@ctxrec/data";
import { residualsOf, scoreBiases } from "@ctxrec/stats";
import { describeWeights } from "./describe";
import { explainCell } from "./explain";
import { Neighbours } from "./neighbours";
import type { Options } from "./options";
import { type NeighbourCache, neighbourCacheOf } from "./search/neighbour-cache";
import { changed, type State } from "./state";
import { type Term, termsOf } from "./terms";

function measureItems(data: Dataset, { settled }: State, terms: readonly Term[], cap: number) {
  if (!settled) return undefined;
  const before = selectRows(data, countTo(settled.size));
  return neighbourCacheOf(terms, {
    data: before,
    dimension: ITEM,
    residuals: residualsOf(settled.biases, before),
    cap,
  });
}

/** `items` holds the neighbours of the items, where the model before an update has measured them already. */
export function createModel(state: State, space: Space, options: Options, items?: NeighbourCache): Model {
  const terms = termsOf(space, options);
  const data = { ...state.ratings, space };
  const { newPair, knownPair } = state.weights;
  // Built for the first question, since a fit is often only saved.
  let built: Neighbours | undefined;
  function neighbours(): Neighbours {
    built ??= new Neighbours(
      data,
      state.biases,
      terms,
      options,
      items ?? measureItems(data, state, terms, options.cap),
    );
    return built;
  }
  const weightsFor = (cells: Cells, at: number) =>
    knownPair && neighbours().search.knowsPair(cells, at) ? knownPair : newPair;

  return {
    score(cells) {
      const near = neighbours();
      const scores = scoreBiases(near.baseline, cells);
      // In order of weights and then of user, so that a user is measured once for each.
      const byUser = orderBy({ codes: cells.codes[USER], count: space.dimensions[USER].members.length });
      const known = new Int32Array(cells.size);
      for (let at = 0; at < known.length; at++) known[at] = +(weightsFor(cells, at) !== newPair);
      const { rows } = groupRows(known, 2, byUser);
      for (let k = 0; k < rows.length; k++)
        scores[rows[k]] += near.offset(cells, rows[k], (known[rows[k]] && knownPair) || newPair);
      return scores;
    },
    explain: (cell) => explainCell(neighbours(), cell, weightsFor(cell, 0)),
    similar: (dimension, member) => neighbours().search.members[dimension].similarities(member, newPair),
    describe: () => describeWeights(space, terms, state.weights),
    update(change) {
      const next = changed(state, space, change);
      return createModel(next, change.added.space, options, next.settled && neighbours().search.members[ITEM].cache);
    },
    save: () => state,
  };
}
