import type { Reason, Row } from "@ctxrec/core";
import { type Cells, contextsOf, type Dataset, ITEM, labelOf, USER } from "@ctxrec/data";
import { explainBiases } from "@ctxrec/stats";
import { distanceAt, type Neighbours } from "./neighbours";
import type { Weights } from "./terms";

/** Where a neighbour lies, seen from the question. */
const PLACES = ["same pair", "same user", "same item", "off axis"] as const;

/** An item is named only if it was asked about or the asker rated it: any other would say what someone else rated. */
const WORDS: Record<(typeof PLACES)[number], (ratings: string, items: readonly string[]) => string> = {
  "same pair": (ratings, [item]) => `your ${ratings} of ${item} in other contexts`,
  "same user": (ratings, items) => `your ${ratings} of other items, led by ${items.slice(0, 3).join(", ")}`,
  "same item": (ratings, [item]) => `${ratings} of ${item} by similar users`,
  "off axis": (ratings) => `${ratings} of similar items by similar users`,
};

const counted = (count: number) => (count === 1 ? "1 rating" : `${count} ratings`);

function contextOf({ space, codes }: Dataset, row: number): string {
  return contextsOf(space)
    .filter((d) => codes[d][row] >= 0)
    .map((d) => `${space.dimensions[d].name}=${space.dimensions[d].members[codes[d][row]]}`)
    .join(", ");
}

/** The baseline's parts, then one reason for each place that holds neighbours. The effects add up to the estimate. */
export function explainCell(neighbours: Neighbours, cell: Cells, weights: Weights): Reason[] {
  neighbours.offset(cell, 0, weights);
  const { search, total, residuals, options } = neighbours;
  const { data, nearest, members } = search;
  const [users, items] = data.space.dimensions;
  const [user, item] = cell.codes.map((codes) => codes[0]);
  const found = Array.from(nearest.rows.subarray(0, search.size), (row, k) => ({
    row,
    cost: nearest.costs[k],
    share: neighbours.weights[k] / total,
    place: PLACES[2 * Number(data.codes[USER][row] !== user) + Number(data.codes[ITEM][row] !== item)],
  }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => a.cost - b.cost || a.row - b.row);

  const evidenceOf = ({ row, cost, share, place }: (typeof found)[number]): Row => ({
    user: users.members[data.codes[USER][row]],
    item: items.members[data.codes[ITEM][row]],
    context: contextOf(data, row),
    rating: data.ratings[row],
    place,
    userDistance: distanceAt(members[USER].costOf(data.codes[USER][row]), options),
    itemDistance: distanceAt(members[ITEM].costOf(data.codes[ITEM][row]), options),
    distance: distanceAt(cost, options),
    weight: share,
  });

  const reasons = PLACES.flatMap((place) => {
    const here = found.filter((neighbour) => neighbour.place === place);
    if (here.length === 0) return [];
    const labels = [...new Set(here.map(({ row }) => labelOf(items, data.codes[ITEM][row])))];
    // After a projection, other dimensions may stand in these two places, and the "items" may be users.
    const text =
      users.name === "user" && items.name === "item"
        ? WORDS[place](counted(here.length), labels)
        : `${counted(here.length)} nearby in ${users.name} and ${items.name}`;
    const effect = here.reduce((sum, { row, share }) => sum + share * residuals[row], 0);
    return [{ text, effect, evidence: here.map(evidenceOf) }];
  });
  return [...explainBiases(neighbours.baseline, data.space, cell), ...reasons];
}
