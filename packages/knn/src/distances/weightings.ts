import { defineKind, type Part } from "@ctxrec/core";
import * as z from "zod";

export interface Weigher {
  /** W of eq. 5: finite, never negative, and never rising with the distance. */
  weigh(distance: number): number;
}

export type Weighting = Part<"weighting"> & Weigher;

export const weightings = defineKind<"weighting", Weigher>("weighting");
export const defineWeighting = weightings.define;

const none = z.strictObject({});

export const exponential = defineWeighting({
  id: "exponential",
  description: "exp(−distance)",
  options: none,
  create: () => ({ weigh: (distance) => Math.exp(-distance) }),
});

export const gaussian = defineWeighting({
  id: "gaussian",
  description: "exp(−distance²)",
  options: none,
  create: () => ({ weigh: (distance) => Math.exp(-distance * distance) }),
});

/** Nearer than this counts as this near, so that distance zero outweighs the rest without dividing by zero. */
const NEAREST = 1e-6;

export const inverse = defineWeighting({
  id: "inverse",
  description: "1 / distance, the example of Adomavicius and Tuzhilin",
  options: z.strictObject({ power: z.number().positive().max(16).default(1).describe("The power of the distance") }),
  create: ({ power }) => ({ weigh: (distance) => Math.max(distance, NEAREST) ** -power }),
});

export const linear = defineWeighting({
  id: "linear",
  description: "1 − distance, down to 0: the similarity of classic collaborative filtering",
  options: none,
  create: () => ({ weigh: (distance) => Math.max(0, 1 - distance) }),
});
