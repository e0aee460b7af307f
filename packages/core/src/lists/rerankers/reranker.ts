import type { Cells, Space } from "@ctxrec/data";
import { defineKind, type Part } from "../../plugin/plugin";
import type { QueryValue } from "../../recommender/schemas";
import type { Where } from "../filters/where";

/** An item that has passed the filters. */
export interface Candidate {
  readonly item: number;
  /** The log of its odds, up to a constant. Estimates and other scores are converted to that scale. */
  readonly relevance: number;
}

/** What a re-ranker may know of a model's items, which it names by their codes. */
export interface Catalogue {
  readonly space: Space;
  /** Undefined for an id that the model lacks, which is then reported to the caller. */
  codeOf(id: QueryValue): number | undefined;
  ratingsOf(item: number): number;
  /** A test for conditions such as the option `where` takes. */
  matching(where: Where): (item: number) => boolean;
  /** The codes of each item's values of an attribute. Numbers and dates go by bands. */
  valuesOf(attribute: string): (item: number) => ArrayLike<number>;
  /** How alike these others are to an item, from 0 for unrelated to 1. */
  similarity(item: number, others: Int32Array): Float64Array;
  /** Makes something once for each model. */
  memo<T>(name: string, make: () => T): T;
}

/** A list in the making. */
export interface Draft {
  /** One cell, with the user and the context. For a group, it is its first member's. */
  readonly question: Cells;
  /** The candidates that are being ordered, the most relevant first. A long list goes through several shortlists. */
  readonly shortlist: readonly Candidate[];
  /** What is in the list so far. It grows as a re-ranker yields. */
  readonly listed: readonly Candidate[];
}

export interface Reranking {
  /**
   * Orders a shortlist, which comes in the last re-ranker's order. Only as much is read as the page needs, so a
   * generator saves work. Repeats and other items are ignored, and what is left out follows at the end.
   */
  rerank?(ranked: Iterable<Candidate>, draft: Draft): Iterable<Candidate>;
  /** A filter, asked last, just before an item would be listed. It alone can shorten a list. */
  admits?(draft: Draft): (item: number) => boolean;
  /** Items to add to the first shortlist, if they are eligible. */
  nominate?(question: Cells): readonly number[];
  /** The best of the items that pass this test are added to the first shortlist too. */
  favours?(item: number): boolean;
}

export interface RerankerSetup {
  /** Runs once for each set of options. */
  prepare(catalogue: Catalogue): Reranking;
}

/** Reorders a finished shortlist. */
export type Reranker = Part<"reranker"> & RerankerSetup;

export const rerankers = defineKind<"reranker", RerankerSetup>("reranker");
export const defineReranker = rerankers.define;
