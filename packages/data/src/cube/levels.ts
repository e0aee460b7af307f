import { type Coding, UNKNOWN } from "../arrays/groups";
import { withEntries } from "../versions/columns";
import { derived } from "../versions/derived";
import { bandNames, bandOf, quantileCuts } from "./bands";
import { type Attribute, type Cells, isNumeric, type SetAttribute, type Space } from "./cube";

/** A way to group the members of one dimension: the members themselves, a category, or the bands of a number. */
export interface Level {
  /** `companion`, `item.genre`, `timestamp.weekday`. */
  readonly name: string;
  readonly dimension: number;
  /** The attribute that it comes from. Absent for the members themselves. */
  readonly attribute?: Attribute;
  readonly values: readonly string[];
  /** The value of each member. Absent for the members themselves. */
  readonly ofMember?: Int32Array;
}

type RollUp = Required<Pick<Level, "values" | "ofMember">>;

function rollUpBy(attribute: Attribute): RollUp | undefined {
  if (attribute.type === "category") return { values: attribute.values, ofMember: attribute.codes };
  if (!isNumeric(attribute)) return undefined;
  const cuts = attribute.cuts ?? quantileCuts(attribute.numbers);
  const show = attribute.type === "date" ? (cut: number) => new Date(cut).toISOString().slice(0, 10) : String;
  return {
    values: bandNames(cuts, show),
    ofMember: Int32Array.from(attribute.numbers, (number) => bandOf(cuts, number)),
  };
}

/** Banding sorts an attribute's numbers, and every fold and segment of a space asks for the same levels. */
export const rollUpOf = derived(rollUpBy, (old, attribute, changed) => {
  if (!old || !isNumeric(attribute) || !attribute.cuts) return rollUpBy(attribute);
  const { cuts, numbers } = attribute;
  return { ...old, ofMember: withEntries(old.ofMember, numbers.length, changed, (at) => bandOf(cuts, numbers[at])) };
});

/** Every level of every dimension, each dimension's own first. Sets overlap, so they are not levels. */
export function levelsOf(space: Space): Level[] {
  return space.dimensions.flatMap(({ name, members, attributes }, dimension) => [
    { name, dimension, values: members },
    ...attributes.flatMap((attribute) => {
      const rolled = rollUpOf(attribute);
      return rolled ? [{ name: `${name}.${attribute.name}`, dimension, attribute, ...rolled }] : [];
    }),
  ]);
}

/** Each cell's value at a level. The codes may be the cells' own column, so do not write to them. */
export function codesAt({ dimension, ofMember, values }: Level, cells: Cells): Coding {
  const members = cells.codes[dimension];
  if (!ofMember) return { codes: members, count: values.length };
  const codes = new Int32Array(cells.size);
  for (let row = 0; row < codes.length; row++) codes[row] = members[row] < 0 ? UNKNOWN : ofMember[members[row]];
  return { codes, count: values.length };
}

/** Whether `coarse` lies above `fine` in a hierarchy, as state does above city: each fine value has one coarse value. */
export function rollsUpTo(fine: Level, coarse: Level): boolean {
  if (fine.dimension !== coarse.dimension || !coarse.ofMember || fine.name === coarse.name) return false;
  const parents = new Map<number, number>();
  return coarse.ofMember.every((parent, member) => {
    const child = fine.ofMember ? fine.ofMember[member] : member;
    if (!parents.has(child)) parents.set(child, parent);
    return child === UNKNOWN || parents.get(child) === parent;
  });
}

/** The codes of a set's commonest values, with the total of each. A member counts by its weight, or else once. */
export function commonestValues(
  { values, offsets, codes }: Pick<SetAttribute, "values" | "offsets" | "codes">,
  most: number,
  weights?: ArrayLike<number>,
): { commonest: number[]; totals: Float64Array } {
  const totals = new Float64Array(values.length);
  for (let member = 0; member + 1 < offsets.length; member++) {
    const weight = weights ? (weights[member] ?? 0) : 1;
    for (let k = offsets[member]; k < offsets[member + 1]; k++) if (codes[k] !== UNKNOWN) totals[codes[k]] += weight;
  }
  const held = [...totals.keys()].filter((value) => totals[value] > 0);
  return { commonest: held.sort((a, b) => totals[b] - totals[a]).slice(0, most), totals };
}
