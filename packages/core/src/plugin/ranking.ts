import type { Cells } from "@ctxrec/data";
import type { Reason } from "../reasons/reason";
import type { Summary } from "./plain";

/** What fitting a ranker returns. A question is a batch of one cell, whose item is ignored. The caller keeps the arrays that it is given. */
export interface Ranking {
  /**
   * The eligible items most worth scoring, the most promising first. There are `count` of them unless fewer are
   * eligible, and a larger count only adds to the end.
   */
  candidates(question: Cells, count: number, eligible: (item: number) => boolean): Int32Array;
  /**
   * The log of each item's odds of being chosen and liked, up to a constant, whatever the other items are. With `wanted`,
   * an item that cannot be among that many best may get NaN.
   */
  relevance(question: Cells, items: Int32Array, wanted?: number): Float64Array;
  /** Why the item of this one cell stands where it does, the weightiest reason first. */
  explain?(cell: Cells): Reason[];
  /** As `Model.similar`, and preferred to it. */
  similar?(dimension: number, member: number): Float64Array;
  /** How alike some items are to one, from 0 to 1, at a cost that does not grow with the catalogue. */
  similarity?(item: number, others: Int32Array): Float64Array;
  describe?(): Summary[];
}
