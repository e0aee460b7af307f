import * as z from "zod";
import { type DistanceFunction, type DistanceInputs, defineDistance } from "./distance";

const SECOND = 1000;

/** The gap between the lowest and the highest known number, or 1 where there is none. */
export function spanOf(numbers: Float64Array): number {
  let low = Infinity;
  let high = -Infinity;
  for (let k = 0; k < numbers.length; k++) {
    if (numbers[k] < low) low = numbers[k];
    if (numbers[k] > high) high = numbers[k];
  }
  return high > low ? high - low : 1;
}

const spanIn = ({ data, dimension }: DistanceInputs) => spanOf(data.values[dimension] as Float64Array);

const UNEQUAL: DistanceFunction = {
  from: (origin) => (other) => Number(other !== origin),
  near: () => [],
  foldIn: () => UNEQUAL,
};

export const equality = defineDistance({
  id: "equality",
  description: "0 for the same member, 1 for any other",
  options: z.strictObject({}),
  create: () => ({ prepare: () => UNEQUAL }),
});

export const numeric = defineDistance({
  id: "numeric",
  description: "The gap between two numbers or times, as a share of their range",
  options: z.strictObject({}),
  create: () => ({
    reads: "values",
    prepare(inputs) {
      const span = spanIn(inputs);
      return { from: (origin) => (other) => Math.abs(origin - other) / span };
    },
  }),
});

export const elapsed = defineDistance({
  id: "elapsed",
  description: "The time between two ratings on a log scale, so that minutes and months both count",
  options: z.strictObject({}),
  create: () => ({
    reads: "values",
    prepare(inputs) {
      const scale = Math.log1p(spanIn(inputs) / SECOND);
      return { from: (origin) => (other) => Math.log(1 + Math.abs(origin - other) / SECOND) / scale };
    },
  }),
});

export const cyclic = defineDistance({
  id: "cyclic",
  description: "The gap around a circle, on which hour 23 is next to hour 0",
  options: z.strictObject({
    period: z.number().positive().default(24).describe("The length of the cycle; in hours for a timestamp"),
  }),
  create: ({ period }) => ({
    reads: "values",
    prepare(inputs) {
      const isTime = inputs.data.space.dimensions[inputs.dimension].type === "time";
      const cycle = isTime ? period * 3600 * SECOND : period;
      return { from: (origin) => (other) => 1 - Math.abs(1 - (2 * (Math.abs(origin - other) % cycle)) / cycle) };
    },
  }),
});
