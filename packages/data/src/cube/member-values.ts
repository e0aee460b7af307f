import { countTo } from "../arrays/columns";
import { withEntries } from "../versions/columns";
import { derived } from "../versions/derived";
import type { Attribute } from "./cube";
import { rollUpOf } from "./levels";

/** Member m has the values `codes[k]` for k from `offsets[m]` up to `offsets[m + 1]`. UNKNOWN among them is none. */
export interface MemberValues {
  readonly values: readonly string[];
  readonly offsets: Int32Array;
  readonly codes: Int32Array;
}

function singles(attribute: Attribute, offsetsFor: (length: number) => Int32Array): MemberValues | undefined {
  const level = rollUpOf(attribute);
  return level && { values: level.values, offsets: offsetsFor(level.ofMember.length + 1), codes: level.ofMember };
}

const singlesOf = derived<Attribute, MemberValues | undefined>(
  (attribute) => singles(attribute, countTo),
  (old, attribute, changed) =>
    old &&
    singles(attribute, (length) =>
      withEntries(
        old.offsets,
        length,
        changed.map((member) => member + 1),
        (end) => end,
      ),
    ),
);

/** A set's values, a category's, or a number's bands. Text and vectors have none. */
export function memberValuesOf(attribute: Attribute): MemberValues | undefined {
  return attribute.type === "set" ? attribute : singlesOf(attribute);
}
