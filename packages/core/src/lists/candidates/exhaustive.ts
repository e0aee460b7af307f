// Without a ranker, every eligible cell is a candidate, and the estimator scores them all.
import { selectCells } from "@ctxrec/data";
import { clampToScale } from "../../recommender/answers";
import type { Fitted } from "../../recommender/fitted";
import { listable } from "../filters/eligible";
import { strikeMet } from "../filters/met";
import { entriesOf, type Scorer } from "../results";
import type { Selection } from "../targets";
import { Grid } from "./grid";
import { scoredPool } from "./pool";
import { rollUpGrid, valuesOf } from "./roll-up";
import { aggregate, scoreCells, strikeBelow } from "./score";

/** The grid of a whole dimension, by its members. Nearly every request uses one, so it is built once. */
const wholeGrids = new WeakMap<Int32Array, Grid>();

function gridOf(fitted: Fitted, { axes }: Selection): Grid {
  const [{ dimension, members }] = axes;
  if (axes.length > 1) return new Grid(fitted, axes.with(0, { ...axes[0], members: members.filter(axes[0].has) }));
  if (members !== listable(fitted, dimension)) return new Grid(fitted, axes);
  const grid = wholeGrids.get(members) ?? new Grid(fitted, [{ dimension, members }]);
  wholeGrids.set(members, grid);
  return grid;
}

export function exhaustiveScorer(fitted: Fitted, selection: Selection): Scorer {
  const { targets, rollsUp, axes } = selection;
  const grid = gridOf(fitted, selection);
  const axis = axes.length === 1 ? { members: axes[0].members, positions: grid.positions[0] } : undefined;
  // Scoring the few that are denied costs less than a grid without them.
  const denied = axis ? Array.from(axes[0].denied, (member) => axis.positions[member]).filter((at) => at >= 0) : [];

  return (askers, settings) => {
    const cells = aggregate(askers, settings.aggregate, (question) => {
      grid.ask(question.cells, question.row);
      const scored = scoreCells(question.fitted, grid.cells, settings, grid.keys);
      strikeMet(grid, scored.keys, question, settings.met);
      return scored;
    });
    for (const position of denied) cells.keys[position] = Number.NaN;
    const scored = rollsUp ? rollUpGrid(grid, cells, targets) : cells;
    strikeBelow(fitted, scored, settings.minEstimate);

    return {
      pool: scoredPool(scored.keys, rollsUp ? undefined : axis),
      describe({ ids }) {
        const positions = Array.from(ids, (id) => (axis && !rollsUp ? axis.positions[id] : id));
        const scores = clampToScale(fitted.fallback, new Float64Array(positions.map((at) => scored.scores[at])));
        if (!rollsUp) return entriesOf(askers, targets, selectCells(grid.cells, positions), { scores }, settings);
        return positions.map((group, k) => Object.fromEntries([...valuesOf(group, targets), ["score", scores[k]]]));
      },
    };
  };
}
