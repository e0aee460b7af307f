import { UNKNOWN } from "../arrays/groups";

const BANDS = 8;

/** Cuts that part the known numbers into at most eight bands of about equal size. Each cut starts a band. */
export function quantileCuts(numbers: Float64Array): number[] {
  const sorted = numbers.filter((number) => !Number.isNaN(number)).sort();
  const distinct = sorted.filter((number, k) => k > 0 && number !== sorted[k - 1]);
  if (distinct.length < BANDS) return [...distinct];
  const cuts = Array.from({ length: BANDS - 1 }, (_, k) => sorted[Math.floor(((k + 1) * sorted.length) / BANDS)]);
  return [...new Set(cuts.map((cut) => Math.max(cut, distinct[0])))];
}

export function bandOf(cuts: readonly number[], number: number): number {
  if (Number.isNaN(number)) return UNKNOWN;
  let band = 0;
  while (band < cuts.length && number >= cuts[band]) band++;
  return band;
}

export function bandNames(cuts: readonly number[], show: (cut: number) => string = String): string[] {
  const shown = cuts.map((cut) => show(cut));
  if (shown.length === 0) return ["any"];
  return [
    `under ${shown[0]}`,
    ...shown.map((cut, k) => (k + 1 < shown.length ? `${cut} to under ${shown[k + 1]}` : `${cut} or more`)),
  ];
}
