import type { Test } from "../filters/conditions";
import { topK } from "../top-k";

/** Some candidates, in no order, and what each ranks by. A key of NaN is filtered out. */
export interface Tier {
  /** Members' codes or, for several targets or an attribute, the numbers of their combinations. */
  readonly ids: ArrayLike<number>;
  readonly keys: Float64Array;
}

/** The eligible candidates for one question. Each is given out once. */
export interface Pool {
  /** True if `best` gives the very best, so that it need give no more than a list holds. */
  readonly exact: boolean;
  /**
   * About this many of the most promising, perhaps among some only. None means that none is left. With
   * `wanted`, any that cannot be among that many best of them may be struck out.
   */
  best(count: number, among?: Test, wanted?: number): Tier;
  /** Those of these that are eligible. */
  take(ids: readonly number[]): Tier;
}

/** A pool whose keys are all known. It strikes out those that it gives. Ids are positions, unless `axis` maps them. */
export function scoredPool(keys: Float64Array, axis?: { members: Int32Array; positions: Int32Array }): Pool {
  const idAt = (position: number) => (axis ? axis.members[position] : position);

  function give(positions: readonly number[]): Tier {
    const given = new Float64Array(positions.length);
    positions.forEach((position, k) => {
      given[k] = keys[position];
      keys[position] = Number.NaN;
    });
    return { ids: positions.map(idAt), keys: given };
  }

  return {
    exact: true,
    best: (count, among) => give(topK(keys, count, among && ((position) => among(idAt(position))))),
    take: (ids) => give(ids.map((id) => (axis ? axis.positions[id] : id)).filter((position) => position >= 0)),
  };
}
