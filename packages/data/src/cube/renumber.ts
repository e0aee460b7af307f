import { concatenate } from "../arrays/columns";
import { UNKNOWN } from "../arrays/groups";
import { type Attribute, type Dimension, isNumeric } from "./cube";

/** Numbers codes in the order in which they first come. `old` lists them in that order. `renumber` works in place. */
export function numbering(count: number) {
  const fresh = new Int32Array(count).fill(UNKNOWN);
  const old: number[] = [];
  function renumber(codes: Int32Array, admit: boolean): Int32Array {
    for (let k = 0; k < codes.length; k++) {
      const code = codes[k];
      if (code === UNKNOWN) continue;
      if (admit && fresh[code] === UNKNOWN) fresh[code] = old.push(code) - 1;
      codes[k] = fresh[code];
    }
    return codes;
  }
  return { old, renumber };
}

function forMembers(attribute: Attribute, members: readonly number[]): Attribute {
  if (attribute.type === "label") return { ...attribute, texts: members.map((member) => attribute.texts[member]) };
  if (attribute.type === "vector") {
    const { width, numbers } = attribute;
    const vectors = members.map((member) => numbers.subarray(member * width, (member + 1) * width));
    return { ...attribute, numbers: concatenate(Float32Array, vectors) };
  }
  if (isNumeric(attribute))
    return { ...attribute, numbers: Float64Array.from(members, (member) => attribute.numbers[member]) };
  const { old, renumber } = numbering(attribute.values.length);
  const recoded = (codes: number[]) => ({
    codes: renumber(Int32Array.from(codes), true),
    values: old.map((value) => attribute.values[value]),
  });
  if (attribute.type === "category")
    return { ...attribute, ...recoded(members.map((member) => attribute.codes[member])) };
  const codes: number[] = [];
  const ends = members.map((member) => {
    for (let k = attribute.offsets[member]; k < attribute.offsets[member + 1]; k++) codes.push(attribute.codes[k]);
    return codes.length;
  });
  return { ...attribute, ...recoded(codes), offsets: Int32Array.from([0, ...ends]) };
}

/** A dimension of only these members, in this order. */
export const keepMembers = (dimension: Dimension, kept: readonly number[]): Dimension => ({
  ...dimension,
  members: kept.map((member) => dimension.members[member]),
  attributes: dimension.attributes.map((attribute) => forMembers(attribute, kept)),
});
