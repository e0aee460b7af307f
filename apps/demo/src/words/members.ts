import type { CategoryAttribute, Dimension, SetAttribute } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";

type Sort = CategoryAttribute | SetAttribute;

const KIND = /genre|categor|department|type|kind/i;
const YES_OR_NO = /^(true|false|yes|no|0|1)$/i;

/** The attributes whose values mean something without their names, with a genre or the like first. */
export const sortsOf = ({ attributes }: Dimension): Sort[] =>
  attributes
    .filter((attribute): attribute is Sort => attribute.type === "category" || attribute.type === "set")
    .filter(({ values }) => !values.every((value) => YES_OR_NO.test(value)))
    .sort((a, b) => Number(KIND.test(b.name)) - Number(KIND.test(a.name)));

export function valuesOf(sort: Sort, member: number): string[] {
  const [from, to] = sort.type === "set" ? sort.offsets.subarray(member) : [member, member + 1];
  return Array.from(sort.codes.subarray(from, to)).flatMap((code) => sort.values[code] ?? []);
}

/** A member's genres, brand and so on. */
export const tagsOf = (dimension: Dimension, member: number): string[] => [
  ...new Set(sortsOf(dimension).flatMap((sort) => valuesOf(sort, member))),
];

/** A bare number needs its noun to read as a name. */
export function nameOf(dimension: Dimension, id: string): string {
  const label = labelOf(dimension, dimension.members.indexOf(id));
  return label === id && /^\d+$/.test(id) ? `${dimension.name} ${id}` : label;
}
