import { bounded, type DistanceFunction, raise, type UnknownDistances } from "../distances/distance";
import type { Weights } from "../terms";

/** What one term costs that measures a context's exact numbers or times. */
export class ValueCosts {
  weight = 0;
  private origin = Number.NaN;
  private to?: (other: number) => number;

  constructor(
    readonly dimension: number,
    private readonly distance: DistanceFunction,
    /** Its position among all the terms. */
    readonly term: number,
    private readonly squared: boolean,
    private readonly unknown: UnknownDistances,
  ) {}

  /** Returns whether any cost may have changed. */
  moveTo(origin: number, weights: Weights): boolean {
    if (Object.is(origin, this.origin) && this.weight === weights.terms[this.term]) return false;
    this.origin = origin;
    this.to = Number.isNaN(origin) ? undefined : this.distance.from(origin);
    this.weight = weights.terms[this.term];
    return true;
  }

  /** What a value would cost at a weight of 1. */
  unitCost(value: number): number {
    if (Number.isNaN(value)) return this.to ? raise(this.unknown.rating, this.squared) : 0;
    return raise(this.to ? bounded(this.to(value)) : this.unknown.question, this.squared);
  }
}
