import { defineKind, type Part } from "@ctxrec/core";
import type { Dataset } from "@ctxrec/data";

/** The fold of a row that is only ever trained on. */
export const NEVER_TESTED = -1;

export const MAX_FOLDS = 100;

export interface Split {
  /** For the `split` column. Default: the splitter's id. */
  readonly name?: string;
  /** How the rows were parted, as a sentence. */
  readonly method: string;
  /** The fold that tests each row, or NEVER_TESTED. A fold trains on all the rows that it does not test. */
  readonly folds: Int32Array;
}

export interface Splitting {
  split(data: Dataset, seed: number): Split;
}

export type Splitter = Part<"splitter"> & Splitting;

export const splitters = defineKind<"splitter", Splitting>("splitter");
export const defineSplitter = splitters.define;
