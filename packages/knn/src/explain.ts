import type { Coordinate, Reason, Row } from "@ctxrec/core";
import { type Cells, contextsOf, ITEM, USER } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import type { RatingStore } from "@ctxrec/stats";
import { explainBiases, isUsual, sumOf } from "@ctxrec/stats/internal";
import { distanceAt, type Neighbours } from "./neighbours";
import type { RecentRatings } from "./search/recent";
import type { Weights } from "./terms";

/** Where a neighbour lies, seen from the question. */
const PLACES = ["same pair", "same user", "same item", "off axis"] as const;

/** A reason names a context of the question if the neighbours that share it hold this much of its weight. */
const MOST = 0.8;

/** The baseline's parts, then one reason for each place that holds neighbours. The effects add up to the estimate. */
export function explainCell(
  neighbours: Neighbours,
  ratings: RatingStore,
  cell: Cells,
  weights: Weights,
  recent?: RecentRatings,
): Reason[] {
  neighbours.offset(cell, 0, weights, recent);
  const { search, total, options } = neighbours;
  const { space } = ratings;
  const [users, items] = space.dimensions;
  const asked = cell.codes.map((codes) => codes[0]);
  const found = Array.from(search.nearest.rows.subarray(0, search.size), (row, k) => {
    const { codes, rating } = ratings.at(row);
    const place = PLACES[2 * Number(codes[USER] !== asked[USER]) + Number(codes[ITEM] !== asked[ITEM])];
    return { row, codes, rating, place, cost: search.nearest.costs[k], share: neighbours.weights[k] / total };
  })
    .filter(({ share }) => share > 0)
    .sort((a, b) => a.cost - b.cost || a.row - b.row);

  const coordinateOf = (d: number, member: number): Coordinate => ({
    dimension: space.dimensions[d].name,
    value: space.dimensions[d].members[member],
  });
  const evidenceOf = ({ codes, rating, cost, share, place }: (typeof found)[number]): Row => ({
    user: users.members[codes[USER]],
    item: items.members[codes[ITEM]],
    context: contextsOf(space)
      .flatMap((d) => (codes[d] < 0 ? [] : Object.values(coordinateOf(d, codes[d])).join("=")))
      .join(", "),
    rating,
    place,
    userDistance: distanceAt(search.costOf(USER, codes[USER], recent), options),
    itemDistance: distanceAt(search.costOf(ITEM, codes[ITEM], recent), options),
    distance: distanceAt(cost, options),
    weight: share,
  });

  const reasons = PLACES.flatMap((place): Reason[] => {
    const here = found.filter((neighbour) => neighbour.place === place);
    if (here.length === 0) return [];
    const weightOf = (some: typeof here) => sumOf(some.map(({ share }) => share));
    const context = contextsOf(space)
      .filter(
        (d) => asked[d] >= 0 && weightOf(here.filter(({ codes }) => codes[d] === asked[d])) >= MOST * weightOf(here),
      )
      .map((d) => coordinateOf(d, asked[d]));
    const effectOf = ({ row, share }: (typeof here)[number]) =>
      share * (recent?.residualAt(row) ?? neighbours.residuals[row]);
    const effect = sumOf(here.map(effectOf));
    // Those that pull hardest the way that they all go. Off the axes, an item would say what someone else rated.
    const leading = here.toSorted((a, b) => (effectOf(b) - effectOf(a)) * effect);
    const named =
      place === "off axis" || !isUsual(space) ? [] : leading.map(({ codes }) => labelOf(items, codes[ITEM]));
    return [
      {
        kind: "neighbours",
        place: isUsual(space) ? place : "nearby",
        count: here.length,
        items: [...new Set(named)].slice(0, 3),
        context,
        effect,
        evidence: here.map(evidenceOf),
      },
    ];
  });
  return [...explainBiases((recent ?? neighbours).baseline, space, cell), ...reasons];
}
