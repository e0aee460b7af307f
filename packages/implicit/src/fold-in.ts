import type { Change } from "@ctxrec/core";
import { ITEM, UNKNOWN, USER } from "@ctxrec/data";
import { extendLevel, lengthened, type Matrix, transpose } from "@ctxrec/stats";
import { refitMember } from "./als";
import type { State } from "./fit";
import { countsOf, eventsOf, itemsOf, sizesOf } from "./log";
import { traitsOf } from "./tastes";

/** A user's counts in some matrices, added up and sorted by item. */
function addUp(sources: readonly Matrix[], user: number): [item: number, count: number][] {
  const totals = new Map<number, number>();
  for (const { offsets, indices, values } of sources)
    for (let k = offsets[user]; k < offsets[user + 1]; k++)
      totals.set(indices[k], (totals.get(indices[k]) ?? 0) + values[k]);
  return [...totals].sort(([a], [b]) => a - b);
}

/** Rewrites the rows of the `changed` users, who come in order, and copies the stretches between them whole. */
function mergeCounts(old: Matrix, fresh: Matrix, changed: Int32Array, forgotten: ReadonlySet<number>): Matrix {
  const users = fresh.offsets.length - 1;
  const starts = lengthened(old.offsets, users + 1).fill(old.indices.length, old.offsets.length);
  const offsets = new Int32Array(users + 1);
  const indices = new Int32Array(old.indices.length + fresh.indices.length);
  const values = new Float32Array(indices.length);
  let next = 0;
  for (const user of [...changed, users]) {
    indices.set(old.indices.subarray(starts[next], starts[user]), offsets[next]);
    values.set(old.values.subarray(starts[next], starts[user]), offsets[next]);
    for (; next < user; next++) offsets[next + 1] = offsets[next] + starts[next + 1] - starts[next];
    if (user === users) break;
    let end = offsets[user];
    for (const [item, count] of addUp(forgotten.has(user) ? [fresh] : [old, fresh], user)) {
      indices[end] = item;
      values[end++] = count;
    }
    offsets[++next] = end;
  }
  return { offsets, indices: indices.subarray(0, offsets[users]), values: values.subarray(0, offsets[users]) };
}

/** Counts, popularity, the changed users' factors and those of new items follow. All else waits for a refit. */
export function foldIn(state: State, { added, forget }: Change): State {
  const [users, items] = sizesOf(added);
  const known = state.popularity.length;
  const fresh = countsOf(eventsOf(added));
  const changed = Int32Array.from(new Set([...added.codes[USER], ...forget])).sort();
  const counts = mergeCounts(state.counts, fresh, changed, new Set(forget));
  const popularity = lengthened(state.popularity, items);
  for (const user of changed) {
    for (const item of itemsOf(state.counts, user)) popularity[item]--;
    for (const item of itemsOf(counts, user)) popularity[item]++;
  }
  const byItem = items > known ? transpose(fresh, items) : undefined;
  const factors = state.factors.map((old) => {
    const { tables, width } = old;
    const itemTable = byItem ? lengthened(tables[ITEM], items * width) : tables[ITEM];
    const next = { ...old, tables: [lengthened(tables[USER], users * width), itemTable] };
    for (const user of changed) refitMember(next, USER, user, counts);
    for (let item = known; byItem && item < items; item++) refitMember(next, ITEM, item, byItem);
    return next;
  });
  return {
    mix: state.mix,
    counts,
    popularity,
    factors,
    traits: byItem ? traitsOf(added.space, popularity) : state.traits,
    loyalty: lengthened(state.loyalty, items),
    ease: { ...state.ease, places: lengthened(state.ease.places, items).fill(UNKNOWN, known) },
    lifts: state.lifts.map((lift) => ({ ...lift, level: extendLevel(lift.level, added.space, forget) })),
  };
}
