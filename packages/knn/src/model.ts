import type { Change, Model } from "@ctxrec/core";
import { type Cells, type Dataset, groupRows, ITEM, selectRows, USER } from "@ctxrec/data";
import { countTo } from "@ctxrec/data/internal";
import { fitBiases, foldIntoBiases, residualsOf, scoreBiases } from "@ctxrec/stats";
import { rowsByCode } from "@ctxrec/stats/internal";
import { describeWeights } from "./describe";
import { explainCell } from "./explain";
import { Neighbours } from "./neighbours";
import { neighbourCacheOf } from "./search/neighbour-cache";
import { RecentRatings } from "./search/recent";
import { type IndexState, type State, saveState } from "./state";
import type { Metric } from "./terms";

function buildIndex(data: Dataset, { biases, itemsFrom }: IndexState, metric: Metric): Neighbours {
  if (!itemsFrom) return new Neighbours(data, biases, metric);
  const first = selectRows(data, countTo(itemsFrom.size));
  const inputs = {
    data: first,
    dimension: ITEM,
    residuals: residualsOf(itemsFrom.biases, first),
    cap: metric.options.cap,
  };
  return new Neighbours(data, biases, metric, neighbourCacheOf(metric.terms, inputs));
}

/** The models that share indexed ratings share this. It is built for the first question, since a fit is often only saved. */
type Index = { readonly state: IndexState; built?: Neighbours };

export function createModel(state: State, metric: Metric, index: Index = { state: state.index }): Model {
  const { ratings, biases } = state;
  const { space } = ratings;
  const { newPair, knownPair } = state.weights;
  const indexes = new WeakMap([[ratings.indexed, index]]);
  let recent: RecentRatings | undefined;

  function neighbours(): Neighbours {
    index.built ??= buildIndex(ratings.indexed, index.state, metric);
    const { search, baseline } = index.built;
    const caches = () => search.members.map(({ cache }) => cache);
    if (ratings.pending > 0)
      recent ??= new RecentRatings(
        ratings,
        { indexed: index.state.biases, now: biases },
        metric.options.residuals ? biases : baseline,
        metric,
        caches(),
      );
    return index.built;
  }
  const isKnown = ({ search }: Neighbours, cells: Cells, at: number) =>
    !!knownPair && search.knowsPair(cells, at, recent);
  const weightsFor = (known: boolean | number) => (known && knownPair) || newPair;

  function update(change: Change): Model {
    const next = ratings.with(change);
    const own = indexes.get(next.indexed) ?? { state: { biases: fitBiases(next.indexed) } };
    indexes.set(next.indexed, own);
    const start = own === index ? biases : own.state.biases;
    const moved = next.pending > 0 ? foldIntoBiases(start, change, space) : start;
    return createModel({ ...state, ratings: next, biases: moved, index: own.state }, metric, own);
  }

  return {
    score(cells) {
      const near = neighbours();
      const scores = scoreBiases((recent ?? near).baseline, cells);
      // In order of weights and then of user, so that a user is measured once for each.
      const byUser = Int32Array.from([...rowsByCode(cells.codes[USER]).values()].flat());
      const known = new Int32Array(cells.size).map((_, at) => +isKnown(near, cells, at));
      for (const at of groupRows(known, 2, byUser).rows)
        scores[at] += near.offset(cells, at, weightsFor(known[at]), recent);
      return scores;
    },
    explain(cell) {
      const near = neighbours();
      return explainCell(near, ratings, cell, weightsFor(isKnown(near, cell, 0)), recent);
    },
    similar: (dimension, member) => neighbours().search.similarities(dimension, member, newPair, recent),
    describe: () => describeWeights(space, metric.terms, state.weights),
    update,
    rows: () => ratings.current(),
    save: () => saveState(state),
  };
}
