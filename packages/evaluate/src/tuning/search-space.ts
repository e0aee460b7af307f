import type { Estimator, Registry, Spec } from "@ctxrec/core";
import { slotOf } from "@ctxrec/core/internal";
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

interface Schema {
  meta(): { tune?: readonly unknown[] } | undefined;
  readonly def: { innerType?: Schema };
}

const declared = (schema?: Schema): readonly unknown[] | undefined =>
  schema && (schema.meta()?.tune ?? declared(schema.def.innerType));

/** Two numbers are the ends of a range. Anything else is a list of the values to try. */
function valuesOf(option: z.core.$ZodType): SearchSpace[string] | undefined {
  const values = declared(option as unknown as Schema);
  if (values?.length !== 2) return values;
  const [min, max] = values;
  if (typeof min !== "number" || typeof max !== "number") return values;
  return { min, max, integer: Number.isInteger(min) && max - min >= 1 && !z.safeParse(option, min + 0.5).success };
}

/** The options of an estimator, nested ones too, that say where to tune them: `.meta({ tune: [min, max] })`. */
export function searchSpaceOf(estimator: Estimator, registry: Registry): SearchSpace {
  type Axis = [path: string, values: SearchSpace[string]];
  function axesOf(kind: string, { use, ...options }: Spec, prefix: string): Axis[] {
    const shape = registry.list(kind).find(({ id }) => id === use)?.options.shape ?? {};
    return Object.keys(shape).flatMap((name): Axis[] => {
      const values = valuesOf(shape[name]);
      if (values) return [[prefix + name, values]];
      const slot = slotOf(shape[name]);
      const part = options[name] as Spec | undefined;
      return slot && part?.use ? axesOf(slot, part, `${prefix}${name}.`) : [];
    });
  }
  return Object.fromEntries(axesOf(estimator.kind, estimator.toJSON(), ""));
}
