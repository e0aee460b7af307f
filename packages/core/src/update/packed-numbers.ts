// Ratings are mostly whole or half stars, and times whole seconds, so they fit in one byte or four with nothing lost.
import { scaleOf, scatter } from "@ctxrec/data/internal";

/** Row r holds `start + (steps[r] - 1) * step`, or NaN where `steps[r]` is 0. */
interface Stepped {
  readonly start: number;
  readonly step: number;
  readonly steps: Uint8Array | Int32Array;
}

export type PackedNumbers = Stepped | Float64Array;

const STEPS = [1000, 1, 0.5];

function fillSteps(numbers: Float64Array, places: Int32Array, { start, step, steps }: Stepped): boolean {
  for (let row = 0; row < numbers.length; row++) {
    if (Number.isNaN(numbers[row])) continue;
    const count = Math.floor((numbers[row] - start) / step);
    if (start + count * step !== numbers[row]) return false;
    steps[places[row]] = count + 1;
  }
  return true;
}

export const unknownNumbers = (size: number): PackedNumbers => ({ start: 0, step: 1, steps: new Uint8Array(size) });

/** The numbers, each moved to its place, in the least room that keeps them exact. */
export function packNumbers(numbers: Float64Array, places: Int32Array): PackedNumbers {
  const [start, end] = scaleOf({ ratings: numbers });
  if (start > end) return unknownNumbers(numbers.length);
  for (const step of STEPS) {
    const most = (end - start) / step + 1;
    if (!Number.isInteger(most) || most >= 2 ** 31) continue;
    const packed = { start, step, steps: new (most < 256 ? Uint8Array : Int32Array)(numbers.length) };
    if (fillSteps(numbers, places, packed)) return packed;
  }
  return scatter(numbers, places, new Float64Array(numbers.length));
}

/** Writes the rows from `from` up to `to` into a column, starting `at`. */
export function unpackNumbers(packed: PackedNumbers, from: number, to: number, into: Float64Array, at: number): void {
  if (packed instanceof Float64Array) {
    for (let row = from; row < to; row++) into[at + row - from] = packed[row];
    return;
  }
  const { start, step, steps } = packed;
  for (let row = from; row < to; row++)
    into[at + row - from] = steps[row] ? start + (steps[row] - 1) * step : Number.NaN;
}

export const packedLength = (packed: PackedNumbers): number => ("steps" in packed ? packed.steps : packed).length;
