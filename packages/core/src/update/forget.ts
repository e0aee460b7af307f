import {
  type Attribute,
  concatDatasets,
  type Dimension,
  ITEM,
  quantileCuts,
  rowsWhere,
  type Space,
  UNKNOWN,
  USER,
} from "@ctxrec/data";
import type { Fitted } from "../recommender/fitted";
import { datasetOf } from "./history";

/** Blanks the values that only the forgotten had, such as a postcode. Their codes stay, as the model may index by them. */
const stillHeld = (values: readonly string[], codes: Int32Array) => {
  const held = new Set(codes);
  return values.map((value, code) => (held.has(code) ? value : ""));
};

function eraseAttribute(attribute: Attribute, gone: ReadonlySet<number>): Attribute {
  if (attribute.type === "label")
    return { ...attribute, texts: attribute.texts.map((text, m) => (gone.has(m) ? "" : text)) };
  if (attribute.type === "category") {
    const codes = attribute.codes.map((code, m) => (gone.has(m) ? UNKNOWN : code));
    return { ...attribute, codes, values: stillHeld(attribute.values, codes) };
  }
  if (attribute.type !== "set") {
    // Pinned first, or the other users would move between bands under the fitted model.
    const { numbers, cuts = quantileCuts(numbers) } = attribute;
    return { ...attribute, cuts, numbers: numbers.map((number, m) => (gone.has(m) ? Number.NaN : number)) };
  }
  const offsets = new Int32Array(attribute.offsets.length);
  const owners = new Int32Array(attribute.codes.length);
  for (let m = 0; m + 1 < offsets.length; m++) {
    const [from, to] = [attribute.offsets[m], attribute.offsets[m + 1]];
    owners.fill(m, from, to);
    offsets[m + 1] = offsets[m] + (gone.has(m) ? 0 : to - from);
  }
  const codes = rowsWhere(owners.length, (k) => !gone.has(owners[k])).map((k) => attribute.codes[k]);
  return { ...attribute, offsets, codes, values: stillHeld(attribute.values, codes) };
}

/** The dimension without the ids and attributes of some members. Their places stay, so that no code changes. */
function erase(dimension: Dimension, gone: ReadonlySet<number>): Dimension {
  if (gone.size === 0) return dimension;
  return {
    ...dimension,
    members: dimension.members.map((id, member) => (gone.has(member) ? "" : id)),
    attributes: dimension.attributes.map((attribute) => eraseAttribute(attribute, gone)),
  };
}

/** The space without these users, and without the context values that only they had, such as an address. Items stay. */
export function spaceWithout({ space, history, unrated, tallies }: Fitted, users: readonly number[]): Space {
  if (users.length === 0) return space;
  const rated = datasetOf(history, space, users);
  const all = unrated ? concatDatasets([rated, datasetOf(unrated, space, users)]) : rated;
  const dimensions = space.dimensions.map((dimension, d) => {
    if (d === USER) return erase(dimension, new Set(users));
    // A context with attributes got its values from a table of its own, as items do.
    if (d === ITEM || dimension.type !== "category" || dimension.attributes.length > 0) return dimension;
    const left = tallies[d].counts.plus([], rated.codes[d]);
    return erase(dimension, new Set(all.codes[d].filter((value) => value !== UNKNOWN && left.at(value) === 0)));
  });
  return { ...space, dimensions };
}
