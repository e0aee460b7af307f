import { defineKind, type Part } from "@ctxrec/core";
import { type Dataset, ITEM } from "@ctxrec/data";
import { isSeldomLeftOut } from "@ctxrec/stats/internal";

/** What a distance may learn from. */
export interface DistanceInputs {
  readonly data: Dataset;
  /** The position of the dimension to measure. */
  readonly dimension: number;
  /** Each rating less its bias baseline. */
  readonly residuals: Float64Array;
  /** The most co-raters of one item to look at. */
  readonly cap: number;
}

/** A distance that is ready to measure one dimension. It never meets an unknown member or value. */
export interface DistanceFunction {
  /** Measures from one point, from 0 for the same to 1 for unrelated. The result serves until the next call. */
  from(origin: number): (other: number) => number;
  /** Writes what `from` would give for each of many members, which spares a call for each. */
  measure?(origin: number, others: Int32Array, into: Float64Array): void;
  /** The members worth measuring. Without it, that is all of them or, past the cap, the most rated. */
  near?(origin: number): ArrayLike<number>;
  /**
   * The same distance from a member that an update has added or changed. `inputs.data` has the new space, and only that
   * member's ratings. Without it, such a question prepares the distance again on all the ratings.
   */
  foldIn?(inputs: DistanceInputs): DistanceFunction;
}

/** A distance between members that needs only the quick way written. */
export function batchDistance(measure: NonNullable<DistanceFunction["measure"]>): DistanceFunction {
  const distance = new Float64Array(1);
  return {
    measure,
    from: (origin) => (other) => {
      measure(origin, Int32Array.of(other), distance);
      return distance[0];
    },
  };
}

export interface DistanceRecipe {
  /** What the points are: members' codes, or a context's exact numbers or milliseconds. Default: `members`. */
  readonly reads?: "members" | "values";
  prepare(inputs: DistanceInputs): DistanceFunction;
}

export type Distance = Part<"distance"> & DistanceRecipe;

export const distances = defineKind<"distance", DistanceRecipe>("distance");
export const defineDistance = distances.define;

/** Holds a distance between 0 and 1. NaN counts as unrelated. */
export const bounded = (distance: number): number => (distance < 1 ? Math.max(distance, 0) : 1);

/** How far a known member is from a question that leaves its dimension unknown, and from a rating that does. */
export type UnknownDistances = { readonly question: number; readonly rating: number };

/**
 * Where ratings often leave a context out, that is a situation of its own, halfway to any other. Where they seldom do,
 * it stands for any value, and is near them all.
 */
export const unknownDistancesIn = ({ codes }: Pick<Dataset, "codes">): UnknownDistances[] =>
  codes.map((column, dimension) => {
    const given = column.reduce((count, code) => count + Number(code >= 0), 0);
    const distance = dimension <= ITEM ? 1 : isSeldomLeftOut(given, column.length) ? 0 : 0.5;
    return { question: distance, rating: distance };
  });

export const raise = (distance: number, squared: boolean): number => (squared ? distance * distance : distance);
