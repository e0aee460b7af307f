// Keeps the rows of least cost among those that it is shown. Unlike the other kernels it has state: one search.
import { at, intAt } from "./lib/vector";

/** The part of a row's cost that only the host can work out. */
declare function extraCost(row: i32): f64;

let hasExtras = false;
/** Each entry of an axis has this many places in `table`, whose costs add up. */
let packs = 0;
let table: usize = 0;
/** Rows pile up until there are `room` of them, and are then cut down to the `capacity` of least cost. */
let capacity = 0;
let room = 0;
let rows: usize = 0;
let costs: usize = 0;
let spare: usize = 0;
let size = 0;
/** The cost that a row must be under to get in. */
let bound: f64 = Infinity;

function wide(array: usize, index: i32): usize {
  return array + ((index as usize) << 3);
}

export function setUp(
  extras: bool,
  packCount: i32,
  packTable: usize,
  wanted: i32,
  length: i32,
  keptRows: usize,
  keptCosts: usize,
  work: usize, // three times as long as those two
): void {
  hasExtras = extras;
  packs = packCount;
  table = packTable;
  capacity = wanted;
  room = length - 1;
  rows = keptRows;
  costs = keptCosts;
  spare = work;
}

export function clear(): void {
  size = 0;
  bound = Infinity;
}

/** The `capacity`-th least cost, by a quickselect without branches, since no processor could predict them. */
function selectBound(count: i32): f64 {
  let from = costs;
  // A pass never writes where it reads: the processor would take each read to wait on the last write.
  let lows = spare;
  let highs = wide(lows, room + 1);
  let idle = wide(highs, room + 1);
  let rank = capacity;
  let pivot: f64 = 0;
  while (count > 0) {
    const a = load<f64>(from);
    const b = load<f64>(wide(from, count >> 1));
    pivot = max(min(a, b), min(max(a, b), load<f64>(wide(from, count - 1))));
    let below = 0;
    let above = 0;
    for (let k = 0; k < count; k++) {
      const cost = load<f64>(wide(from, k));
      store<f64>(wide(lows, below), cost);
      store<f64>(wide(highs, above), cost);
      below += i32(cost < pivot);
      above += i32(cost > pivot);
    }
    if (rank > below && rank <= count - above) break;
    const low = rank <= below;
    from = low ? lows : highs;
    lows = low ? highs : lows;
    highs = idle;
    idle = from;
    rank -= low ? 0 : count - above;
    count = low ? below : above;
  }
  return pivot;
}

/** Cuts `count` rows down to `capacity`. Of equal costs, the first shown stay. */
function cutDown(count: i32): void {
  const limit = selectBound(count);
  let ties = capacity;
  for (let k = 0; k < count; k++) ties -= i32(load<f64>(wide(costs, k)) < limit);
  for (let k = 0, kept = 0; k < count; k++) {
    const cost = load<f64>(wide(costs, k));
    const tie = i32(cost === limit);
    store<i32>(at(spare, kept), k);
    ties -= tie;
    kept += i32(cost < limit) | (tie & i32(ties >= 0));
  }
  for (let k = 0; k < capacity; k++) {
    store<f64>(wide(costs, k), load<f64>(wide(costs, intAt(spare, k))));
    store<i32>(at(rows, k), intAt(rows, intAt(spare, k)));
  }
  bound = limit;
}

/** Writes a row after the first `count`, and returns how many there then are. */
function offer(count: i32, row: i32, cost: f64): i32 {
  store<i32>(at(rows, count), row);
  store<f64>(wide(costs, count), cost);
  count += i32(cost < bound);
  if (count < room) return count;
  cutDown(count);
  return capacity;
}

/** Shows one row that is on no axis. */
export function offerRow(row: i32, cost: f64): void {
  size = offer(size, row, cost);
}

/** The cost that a row must be under to get in, given all that were shown. */
export function tighten(): f64 {
  if (size > capacity || (size === capacity && bound === Infinity)) cutDown(size);
  size = min(size, capacity);
  return bound;
}

/** Returns how many rows were kept. If that is `capacity`, the costliest stands first. */
export function finish(): i32 {
  if (tighten() === Infinity) return size;
  let last = size - 1;
  while (load<f64>(wide(costs, last)) !== bound) last--;
  const row = intAt(rows, last);
  store<f64>(wide(costs, last), load<f64>(costs));
  store<i32>(at(rows, last), intAt(rows, 0));
  store<f64>(costs, bound);
  store<i32>(rows, row);
  return size;
}

function packCost(places: usize, entry: i32): f64 {
  if (packs === 1) return load<f64>(wide(table, intAt(places, entry)));
  let cost: f64 = 0;
  for (let k = entry * packs, end = k + packs; k < end; k++) cost += load<f64>(wide(table, intAt(places, k)));
  return cost;
}

/** Shows a stretch of an axis, but for the entries whose member is `skip`. `memberCosts` is by code plus one. */
export function scanAxis(
  members: usize,
  axisRows: usize,
  places: usize,
  from: i32,
  to: i32,
  memberCosts: usize,
  skip: i32,
): void {
  let count = size;
  for (let k = from; k < to; k++) {
    const member = intAt(members, k);
    let cost = load<f64>(wide(memberCosts, member), 8) + packCost(places, k);
    if (member === skip || (hasExtras && cost >= bound)) continue;
    if (hasExtras) cost += extraCost(intAt(axisRows, k));
    count = offer(count, intAt(axisRows, k), cost);
  }
  size = count;
}

// A list holds entries of several stretches, for many scans. Each has its member, its row, the rest of its cost, and
// its extra cost, which is -1 until it is needed.
const ENTRY = 24;

/** Copies a stretch of an axis to the end of a list of `length` entries, adding `base` to the costs. */
export function extendList(
  members: usize,
  axisRows: usize,
  places: usize,
  from: i32,
  to: i32,
  base: f64,
  list: usize,
  length: i32,
): void {
  for (let k = from, entry = list + ENTRY * length; k < to; k++, entry += ENTRY) {
    store<i32>(entry, intAt(members, k));
    store<i32>(entry, intAt(axisRows, k), 4);
    store<f64>(entry, base + packCost(places, k), 8);
    store<f64>(entry, -1, 16);
  }
}

export function scanList(list: usize, length: i32, memberCosts: usize, skip: i32): void {
  let count = size;
  for (let entry = list, end = list + ENTRY * length; entry < end; entry += ENTRY) {
    const member = load<i32>(entry);
    let cost = load<f64>(wide(memberCosts, member), 8) + load<f64>(entry, 8);
    if (cost >= bound || member === skip) continue;
    if (hasExtras) {
      if (load<f64>(entry, 16) < 0) store<f64>(entry, extraCost(load<i32>(entry, 4)), 16);
      cost += load<f64>(entry, 16);
    }
    count = offer(count, load<i32>(entry, 4), cost);
  }
  size = count;
}

/** Takes `weight` times what each distance, or its square, lacks of 1 from `sums`. It finishes its last pair. */
export function takeCloseness(sums: usize, distances: usize, count: i32, weight: f64, squared: bool): void {
  for (let k = 0; k < count; k += 2) {
    const distance = f64x2.promote_low_f32x4(v128.load64_zero(at(distances, k)));
    const closeness = f64x2.sub(f64x2.splat(1), squared ? f64x2.mul(distance, distance) : distance);
    v128.store(wide(sums, k), f64x2.sub(v128.load(wide(sums, k)), f64x2.mul(f64x2.splat(weight), closeness)));
  }
}

/** Sets the cost of each listed member, at its code plus one, to its sum. Returns the least, or `far` if that is less. */
export function setCosts(memberCosts: usize, members: usize, count: i32, sums: usize, far: f64): f64 {
  for (let k = 0; k < count; k++) store<f64>(wide(memberCosts, intAt(members, k)), load<f64>(wide(sums, k)), 8);
  store<f64>(wide(sums, count), far);
  let least = f64x2.splat(far);
  for (let k = 0; k < count; k += 2) least = f64x2.pmin(least, v128.load(wide(sums, k)));
  return min(f64x2.extract_lane(least, 0), f64x2.extract_lane(least, 1));
}

export function resetCosts(memberCosts: usize, members: usize, count: i32, far: f64): void {
  for (let k = 0; k < count; k++) store<f64>(wide(memberCosts, intAt(members, k)), far, 8);
}
