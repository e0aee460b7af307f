// Liked shares, each pulled toward a broader one: (likes + 5 · broader) / (ratings + 5).
import { type Cells, type Csr, ITEM, type Space, type USER } from "@ctxrec/data";
import { countCodes, findPair, gather, type MemberValues } from "@ctxrec/data/internal";
import { codingOf, meanOf } from "@ctxrec/stats/internal";
import { smoothed } from "../user-statistics";
import { countsOf, type Evidence, everyoneIn } from "./evidence";
import { byCell, byMember, type Feature, inPercent, numbersOf, sideOf } from "./feature";

/** The liked share of a user or an item, known or not. */
function sharesOf(evidence: Evidence, dimension: number): (member: number) => number {
  const { once, liked } = everyoneIn(evidence);
  const overall = once("liked share", () => meanOf(liked) || 0);
  const counts = countsOf(evidence, dimension);
  return (member) => {
    const { likes, count } = counts(member);
    return member < 0 ? overall : smoothed(likes, count, overall);
  };
}

export function likedShare(dimension: number): Feature {
  return {
    ratingsOf: dimension,
    inPercent: true,
    learn(evidence) {
      const shareOf = sharesOf(evidence, dimension);
      return (cells) => byCell(inPercent(Float64Array.from(cells.codes[dimension], shareOf)));
    },
    condition: (test) => ({ feature: "liked share", of: sideOf(dimension), ...test }),
  };
}

export function ratingCount(dimension: number): Feature {
  return {
    ratingsOf: dimension,
    learn(evidence) {
      const counts = countsOf(evidence, dimension);
      const countOf = (member: number) => counts(member).count || Number.NaN;
      if (evidence.recentOf) return (cells) => byCell(Float64Array.from(cells.codes[dimension], countOf));
      const { codes, count } = codingOf(evidence.data, dimension);
      const numbers = evidence.once(`counts ${dimension}`, () => Float64Array.from(countCodes(codes, count)));
      return byMember(evidence, dimension, numbersOf(numbers));
    },
    condition: (test) => ({ feature: "rating count", of: sideOf(dimension), ...test }),
  };
}

/** Groups of the members of a dimension, which may overlap: contexts, the levels above them, genres. */
export interface MemberGroups {
  readonly name: string;
  /** True where each group is a band of numbers or times. */
  readonly banded: boolean;
  readonly dimension: number;
  /** Ratings are counted by the attributes of their own space, which an update may since have changed. */
  valuesIn(space: Space): MemberValues;
}

type Tallies = Csr & { readonly counts: Int32Array; readonly likes: Int32Array };

/** The ratings and likes of each member in each group, for the pairs that occur. */
function tally(evidence: Evidence, dimension: number, grouping: MemberGroups): Tallies {
  const { offsets: starts, rows, liked } = evidence.rowsOf(dimension);
  const grouped = gather(evidence.data.codes[grouping.dimension], rows, new Int32Array(rows.length));
  const { offsets: from, codes: groups, values } = grouping.valuesIn(evidence.data.space);
  const most = grouped.reduce((sum, code) => (code < 0 ? sum : sum + from[code + 1] - from[code]), 0);
  const room = () => new Int32Array(Math.min(most, starts.length * values.length));
  const table = { offsets: new Int32Array(starts.length), indices: room(), counts: room(), likes: room() };
  const counts = new Int32Array(values.length);
  const likes = new Int32Array(values.length);
  for (let member = 0, size = 0; member + 1 < starts.length; member++) {
    for (let k = starts[member]; k < starts[member + 1]; k++) {
      const code = grouped[k];
      if (code < 0) continue;
      for (let at = from[code], end = from[code + 1]; at < end; at++) {
        const group = groups[at];
        if (group < 0) continue;
        if (counts[group]++ === 0) table.indices[size++] = group;
        likes[group] += liked[k];
      }
    }
    if (size - table.offsets[member] > 1) table.indices.subarray(table.offsets[member], size).sort();
    for (let pair = table.offsets[member]; pair < size; pair++) {
      const group = table.indices[pair];
      table.counts[pair] = counts[group];
      table.likes[pair] = likes[group];
      counts[group] = likes[group] = 0;
    }
    table.offsets[member + 1] = size;
  }
  return table;
}

/** The user's or the item's liked share in the cell's own group: the mean, if it has several. */
export function shareWithin(space: Space, dimension: typeof USER | typeof ITEM, grouping: MemberGroups): Feature {
  const { name, banded } = grouping;
  const { offsets, codes: groups } = grouping.valuesIn(space);
  return {
    ratingsOf: dimension,
    inPercent: true,
    ...(grouping.dimension > ITEM && { context: grouping.dimension }),
    learn(evidence) {
      const table = evidence.once(`${dimension} by ${grouping.dimension} ${name} ${banded}`, () =>
        tally(evidence, dimension, grouping),
      );
      const shareOf = sharesOf(evidence, dimension);
      const share = (member: number, code: number) => {
        const broader = shareOf(member);
        if (code < 0 || offsets[code] === offsets[code + 1] || groups[offsets[code]] < 0) return broader;
        let sum = 0;
        for (let at = offsets[code]; at < offsets[code + 1]; at++) {
          const pair = findPair(table, member, groups[at]);
          sum += pair < 0 ? broader : smoothed(table.likes[pair], table.counts[pair], broader);
        }
        return sum / (offsets[code + 1] - offsets[code]);
      };
      return ({ size, codes }: Cells) =>
        byCell(
          inPercent(
            new Float64Array(size).map((_, row) => share(codes[dimension][row], codes[grouping.dimension][row])),
          ),
        );
    },
    condition: (test) => ({ feature: "liked share", of: sideOf(dimension), within: name, banded, ...test }),
  };
}
