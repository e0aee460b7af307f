import { type Attribute, type Dimension, levelsOf } from "@ctxrec/data";
import { countTo } from "@ctxrec/data/internal";

/** Item i has the values `codes[k]` for k from `offsets[i]` up to `offsets[i + 1]`. UNKNOWN among them is none. */
export interface ItemValues {
  readonly values: readonly string[];
  readonly offsets: Int32Array;
  readonly codes: Int32Array;
}

const known = new WeakMap<Attribute, ItemValues | undefined>();

function singles(items: Dimension, attribute: Attribute): ItemValues | undefined {
  const [, level] = levelsOf({ implicit: false, dimensions: [{ ...items, attributes: [attribute] }] });
  return (
    level?.ofMember && { values: level.values, offsets: countTo(level.ofMember.length + 1), codes: level.ofMember }
  );
}

/** A set's values, a category's, or a number's bands. Text and vectors have none. */
export function itemValuesOf(items: Dimension, attribute: Attribute): ItemValues | undefined {
  if (attribute.type === "set") return attribute;
  if (!known.has(attribute)) known.set(attribute, singles(items, attribute));
  return known.get(attribute);
}
