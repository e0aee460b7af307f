import { topK } from "@ctxrec/core";
import { countTo, ITEM, levelsOf, type SetAttribute, type Space } from "@ctxrec/data";

/** The commonest values of one attribute of the items, as a set for each item. */
export type Trait = Pick<SetAttribute, "name" | "values" | "offsets" | "codes"> & {
  /** For each value, the share of all user-item pairs whose item has it. */
  readonly shares: Float64Array;
};

const MOST_VALUES = 32;
/** Added to the observed and the expected count, so that a few items make little taste. */
const SMOOTHING = 3;

function commonest(set: Omit<Trait, "shares">, popularity: Int32Array): Trait {
  const totals = new Float64Array(set.values.length);
  popularity.forEach((users, item) => {
    for (let k = set.offsets[item]; k < set.offsets[item + 1]; k++)
      if (set.codes[k] >= 0) totals[set.codes[k]] += users;
  });
  const top = topK(totals, MOST_VALUES);
  const places = new Map(top.map((value, place) => [value, place]));
  const offsets = new Int32Array(popularity.length + 1);
  const codes = new Int32Array(set.codes.length);
  let end = 0;
  for (let item = 0; item < popularity.length; item++) {
    for (let k = set.offsets[item]; k < set.offsets[item + 1]; k++) {
      const place = places.get(set.codes[k]);
      if (place !== undefined) codes[end++] = place;
    }
    offsets[item + 1] = end;
  }
  const pairs = popularity.reduce((sum, users) => sum + users, 0) || 1;
  const shares = Float64Array.from(top, (value) => totals[value] / pairs);
  return { name: set.name, values: top.map((value) => set.values[value]), offsets, codes: codes.slice(0, end), shares };
}

/** One for each attribute of the items but their labels. They let an item that nobody has met find its users. */
export function traitsOf(space: Space, popularity: Int32Array): Trait[] {
  const items = space.dimensions[ITEM];
  const offsets = countTo(popularity.length + 1);
  const singles = levelsOf({ ...space, dimensions: [items] }).flatMap(({ attribute, values, ofMember }) =>
    attribute && ofMember ? [{ name: attribute.name, values, offsets, codes: ofMember }] : [],
  );
  const sets = items.attributes.filter((attribute) => attribute.type === "set");
  return [...singles, ...sets].map((set) => commonest(set, popularity));
}

/** Writes, for each item, the mean over its values of the log of the value's lift in a user's history. */
export function scoreTaste(
  { offsets, codes, shares }: Trait,
  history: Int32Array,
  items: Int32Array,
  out: Float64Array,
): void {
  const lifts = new Float64Array(shares.length);
  for (const item of history) for (let k = offsets[item]; k < offsets[item + 1]; k++) lifts[codes[k]]++;
  for (let value = 0; value < lifts.length; value++)
    lifts[value] = Math.log((lifts[value] + SMOOTHING) / (shares[value] * history.length + SMOOTHING));
  for (let row = 0; row < items.length; row++) {
    if (items[row] < 0) continue;
    const from = offsets[items[row]];
    const to = offsets[items[row] + 1];
    for (let k = from; k < to; k++) out[row] += lifts[codes[k]] / (to - from);
  }
}
