import { type Dataset, ITEM } from "@ctxrec/data";
import { countCodes } from "@ctxrec/data/internal";
import { Counts, sumByCode } from "@ctxrec/stats/internal";
import type { Change } from "../plugin/model";

/** How one dimension's members occur in the history. */
export interface Tally {
  readonly counts: Counts;
  /** For a `number` dimension, the sum of the numbers in each band. Their mean stands for the band as a target. */
  readonly sums?: Float64Array;
}

export function talliesOf({ space, codes, values }: Dataset): Tally[] {
  return space.dimensions.map(({ type, members }, d) => ({
    counts: new Counts(countCodes(codes[d], members.length)),
    ...(d > ITEM && type === "number" && { sums: sumByCode(values[d] as Float64Array, codes[d], members.length) }),
  }));
}

export function updateTallies(tallies: readonly Tally[], { added, removed }: Change): Tally[] {
  return tallies.map(({ counts, sums }, d) => {
    const counted = { counts: counts.plus(added.codes[d], removed.codes[d]) };
    if (!sums) return counted;
    const bands = removed.codes[d];
    // A file of format 1 kept only the band, whose mean then stands in for the number.
    const left = (removed.values[d] as Float64Array).map((number, row) =>
      Number.isNaN(number) ? sums[bands[row]] / counts.at(bands[row]) : number,
    );
    const more = sumByCode(added.values[d] as Float64Array, added.codes[d], sums.length);
    const less = sumByCode(left, bands, sums.length);
    return { ...counted, sums: sums.map((sum, band) => (counted.counts.at(band) ? sum + more[band] - less[band] : 0)) };
  });
}
