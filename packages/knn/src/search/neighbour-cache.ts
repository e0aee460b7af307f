import { type Dataset, ITEM } from "@ctxrec/data";
import { gather } from "@ctxrec/data/internal";
import { bounded, type DistanceFunction, type DistanceInputs } from "../distances/distance";
import { type Term, termsReading } from "../terms";
import { byActivity, capped } from "./cap";

/** The members near one member, roughly nearest first. By every term, any other is at distance 1. */
export interface NeighbourList {
  readonly members: Int32Array;
  /** For each term, the distance to each of `members`. Null where all are 1. */
  readonly distances: readonly (Float32Array | null)[];
}

/** The most numbers that one dimension keeps from question to question: 128 MB, or 64 bytes a rating if that is more. */
const roomFor = ({ size }: Dataset) => Math.max(2 ** 25, 16 * size);
/** What a list's objects take, in numbers. */
const OVERHEAD = 200;
const SHORTEST_LIST = 32;

/** Finds each member's neighbours when they are first needed, so that nothing grows with the square of the members. */
export class NeighbourCache {
  readonly size: number;
  private readonly kept = new Map<number, NeighbourList>();
  private keptNumbers = 0;
  /** Candidates for every origin, for the terms that cannot name their own. */
  private readonly mostRated: Int32Array;
  private readonly listed: Uint8Array;
  private readonly pool: Int32Array;
  private readonly chosen: Int32Array;
  private readonly sums: Float64Array;
  private readonly measured: Float64Array[];
  private readonly room: number;
  /** The most members in a list. */
  private readonly cap: number;

  constructor(
    readonly terms: readonly DistanceFunction[],
    { data, dimension, cap }: DistanceInputs,
  ) {
    const size = data.space.dimensions[dimension].members.length;
    this.size = size;
    this.mostRated = terms.every(({ near }) => near)
      ? new Int32Array(0)
      : byActivity(data.codes[dimension], size).subarray(0, capped(size, cap));
    this.listed = new Uint8Array(size);
    this.pool = new Int32Array(size);
    this.chosen = new Int32Array(size);
    this.sums = new Float64Array(size);
    this.measured = terms.map(() => new Float64Array(size));
    this.room = roomFor(data);
    // A ranking goes round all the items. Shorter lists that can all be kept beat measuring long ones each time.
    const affordable = Math.max(SHORTEST_LIST, Math.floor((this.room / size - OVERHEAD) / (1 + terms.length)));
    this.cap = dimension === ITEM ? Math.min(cap, affordable) : cap;
  }

  around(origin: number): NeighbourList {
    const known = this.kept.get(origin);
    if (known) return known;
    const list = this.find(origin, this.terms);
    // When full it stops taking more: ranking goes round all the items, which would always miss a cache that evicts.
    if (this.keptNumbers < this.room) {
      this.kept.set(origin, list);
      this.keptNumbers += OVERHEAD + list.members.length * (1 + list.distances.filter(Boolean).length);
    }
    return list;
  }

  /** The members in any of the lists, each once, without the origin or any that came after the index. */
  private union(origin: number, lists: readonly ArrayLike<number>[]): Int32Array {
    const { listed, pool } = this;
    let count = 0;
    listed[origin] = 1;
    for (const list of lists) {
      for (let k = 0; k < list.length; k++) {
        const member = list[k];
        if (listed[member] === 0) pool[count++] = member;
        listed[member] = 1;
      }
    }
    for (let k = 0; k < count; k++) listed[pool[k]] = 0;
    listed[origin] = 0;
    return pool.subarray(0, count);
  }

  /** Measures afresh, and keeps nothing. `terms` stand in for its own, one for one. */
  find(origin: number, terms: readonly DistanceFunction[]): NeighbourList {
    const lists = terms.map((term) => term.near?.(origin) ?? this.mostRated);
    const pool = this.union(
      origin,
      lists.filter(({ length }) => length > 0),
    );
    const closeness = this.sums.subarray(0, pool.length).fill(0);
    const measured = terms.map((term, g) =>
      lists[g].length > 0 ? measure(term, origin, pool, this.measured[g], closeness) : null,
    );
    const chosen = closest(closeness, terms.length, this.cap, this.chosen);
    return {
      members: gather(pool, chosen, new Int32Array(chosen.length)),
      distances: measured.map((column) => column && pick(column, chosen)),
    };
  }
}

/** Writes the distance to each of the pool, and adds what it lacks of 1 to `closeness`. */
function measure(
  term: DistanceFunction,
  origin: number,
  pool: Int32Array,
  into: Float64Array,
  closeness: Float64Array,
) {
  if (term.measure) term.measure(origin, pool, into);
  else for (let k = 0, to = term.from(origin); k < pool.length; k++) into[k] = to(pool[k]);
  for (let k = 0; k < pool.length; k++) closeness[k] += 1 - bounded(into[k]);
  return into;
}

const BINS = 512;
const starts = new Int32Array(BINS + 2);

/** The positions of the `cap` highest numbers above 0, highest first, by a counting sort to within `most / BINS`. */
function closest(closeness: Float64Array, most: number, cap: number, into: Int32Array): Int32Array {
  const bins = Math.min(BINS, closeness.length);
  const scale = bins / most;
  starts.fill(0, 0, bins + 2);
  for (let k = 0; k < closeness.length; k++) if (closeness[k] > 0) starts[bins + 1 - ((closeness[k] * scale) | 0)]++;
  for (let bin = 1; bin <= bins + 1; bin++) starts[bin] += starts[bin - 1];
  for (let k = 0; k < closeness.length; k++)
    if (closeness[k] > 0) into[starts[bins - ((closeness[k] * scale) | 0)]++] = k;
  return into.subarray(0, Math.min(cap, starts[bins + 1]));
}

export function neighbourCacheOf(terms: readonly Term[], inputs: DistanceInputs): NeighbourCache {
  const own = termsReading("members", terms, inputs.dimension);
  return new NeighbourCache(
    own.map((term) => terms[term].distance.prepare(inputs)),
    inputs,
  );
}

function pick(measured: Float64Array, positions: Int32Array): Float32Array {
  const distances = new Float32Array(positions.length);
  for (let k = 0; k < positions.length; k++) distances[k] = bounded(measured[positions[k]]);
  return distances;
}
