import { type Estimator, type Registry, type Spec, slotOf } from "@ctxrec/core";
import { InputError } from "@ctxrec/data";
import { createRandom, deriveSeed, type Random } from "@ctxrec/stats";
import * as z from "zod";

/** Drawn evenly on a log scale where it is all above zero, else evenly. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly integer?: boolean;
}

export type SearchSpace = Readonly<Record<string, readonly unknown[] | Range>>;
export type Point = Readonly<Record<string, unknown>>;

const USUAL_TRIALS = 20;
const MAX_TRIALS = 1000;

function draw(values: readonly unknown[] | Range, random: Random): unknown {
  if (!("min" in values)) return values[random.below(values.length)];
  const { min, max, integer } = values;
  const value = min > 0 ? min * (max / min) ** random.uniform() : min + (max - min) * random.uniform();
  return Math.min(max, Math.max(min, integer ? Math.round(value) : Number(value.toPrecision(3))));
}

/** The whole grid, or with `trials` or a range, that many different points at random. */
export function pointsIn(space: SearchSpace, trials: number | undefined, seed: number): Point[] {
  const axes = Object.entries(space);
  if (axes.length === 0) throw new InputError("there are no options to search; name some, with the values to try");
  for (const [name, values] of axes)
    if ("min" in values ? !(values.min <= values.max) : values.length === 0)
      throw new InputError(`"${name}" has no values to try; give a list, or a range from low to high`);
  const gridSize = axes.reduce((size, [, values]) => size * ("min" in values ? Infinity : values.length), 1);
  const count = Math.min(gridSize, trials ?? (gridSize === Infinity ? USUAL_TRIALS : gridSize));
  if (count > MAX_TRIALS)
    throw new InputError(`the search has ${count} points and the limit is ${MAX_TRIALS}; ask for fewer trials`);
  if (count === gridSize)
    return axes.reduce<Point[]>(
      (points, [name, values]) =>
        points.flatMap((point) => (values as unknown[]).map((value) => ({ ...point, [name]: value }))),
      [{}],
    );

  const random = createRandom(deriveSeed(seed, "search"));
  const points = new Map<string, Point>();
  for (let tries = 0; points.size < count && tries < 50 * count; tries++) {
    const point = Object.fromEntries(axes.map(([name, values]) => [name, draw(values, random)]));
    points.set(JSON.stringify(point), point);
  }
  return [...points.values()];
}

const SPREAD = 4;

const WIDEST = 1e6;

/** For an option that the estimator would choose itself: all that it allows, if that is bounded and above zero. */
function rangeAllowed(option: z.core.$ZodType): Range | undefined {
  const { type, minimum: min = 0, maximum: max = Infinity } = z.toJSONSchema(option, { unrepresentable: "any" });
  return min > 0 && max / min <= WIDEST ? { min, max, integer: type === "integer" } : undefined;
}

function rangeAround(value: unknown, option: z.core.$ZodType): Range | undefined {
  if (value === undefined) return rangeAllowed(option);
  if (typeof value !== "number" || value <= 0) return undefined;
  const allowed = (candidate: number) => z.safeParse(option, candidate).success;
  const integer = Number.isInteger(value) && !allowed(value + 0.5) && !allowed(value - 0.5);
  // The furthest step each way that the option's own limits allow.
  const [min, max] = [1 / SPREAD, SPREAD].map((factor) => {
    const steps = [1, 0.5, 0.25, 0.125].map((power) => value * factor ** power);
    return (integer ? steps.map(Math.round) : steps).find((step) => step > 0 && allowed(step)) ?? value;
  });
  return min < max ? { min, max, integer } : undefined;
}

/** A space for any estimator: each positive number among its options, nested ones too, from a quarter to four times. */
export function spaceAround(estimator: Estimator, registry: Registry): SearchSpace {
  function axesOf(kind: string, { use, ...options }: Spec, prefix: string): [string, Range][] {
    const shape = registry.list(kind).find(({ id }) => id === use)?.options.shape ?? {};
    return Object.keys(shape).flatMap((name): [string, Range][] => {
      const value = options[name];
      const slot = slotOf(shape[name]);
      if (slot) return (value as Spec | null)?.use ? axesOf(slot, value as Spec, `${prefix}${name}.`) : [];
      const range = rangeAround(value, shape[name]);
      return range ? [[prefix + name, range]] : [];
    });
  }
  return Object.fromEntries(axesOf(estimator.kind, estimator.toJSON(), ""));
}
