import { type Cells, contextsOf, type Space } from "@ctxrec/data";
import { blankCells, countTo } from "@ctxrec/data/internal";
import { sumOf } from "@ctxrec/stats/internal";
import type { Catalogue } from "../design/catalogue";
import { inner } from "../small-matrix";
import { type Fit, mapPosteriors } from "../state/posterior";
import { valueAt } from "../state/table";
import { batchOf } from "./batch";
import { latentMeans } from "./latent";

/**
 * A cell for each value of a context, with all else unknown. A band stands at its middle; an open one, as its
 * neighbour.
 */
function cellsAlong(space: Space, dimension: number): Cells {
  const { members, cuts } = space.dimensions[dimension];
  const cells = blankCells(space, members.length);
  cells.codes[dimension].set(countTo(members.length));
  if (cuts && cuts.length > 1) {
    const last = cuts.length - 1;
    const edges = [2 * cuts[0] - cuts[1], ...cuts, 2 * cuts[last] - cuts[last - 1]];
    cells.values[dimension]?.set(members.map((_, band) => (edges[band] + edges[band + 1]) / 2));
  }
  return cells;
}

/** Works out what leaving each context out adds to the variance of a cell. */
export function withContextVariances(fit: Fit, catalogue: Catalogue): Fit {
  const { space } = catalogue;
  const contexts = contextsOf(space).map((dimension) => {
    const { name, members } = space.dimensions[dimension];
    const frequencies = fit.frequencies[JSON.stringify([name])];
    const share = frequencies?.averaged ?? 0;
    if (share === 0) return undefined;
    const counts = members.map((_, value) => valueAt(frequencies.counts, value));
    const total = sumOf(counts) || 1;
    const weights = counts.map((count) => count / total);
    return { share, weights, batch: batchOf(catalogue, fit, cellsAlong(space, dimension)) };
  });
  return mapPosteriors(fit, (posterior) => ({
    ...posterior,
    contextVariances: contexts.map((context) => {
      if (!context) return 0;
      const means = latentMeans(posterior, context.batch);
      const average = inner(context.weights, means);
      const squares = means.map((mean) => (mean - average) ** 2);
      return context.share * inner(context.weights, squares);
    }),
  }));
}
