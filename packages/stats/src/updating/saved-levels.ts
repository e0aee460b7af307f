import { type Attribute, type Dimension, type Level, levelsOf, type Space, UNKNOWN, USER } from "@ctxrec/data";
import { bandOf, isNumeric, quantileCuts } from "@ctxrec/data/internal";
import { lengthened } from "../algebra/factors";

/** A level as a model keeps it. Its values keep their codes, whatever later updates add. */
export type SavedLevel = Pick<Level, "name" | "dimension" | "values" | "ofMember">;

export const attributeOfLevel = ({ name, attributes }: Dimension, level: string): Attribute | undefined =>
  attributes.find((attribute) => level === `${name}.${attribute.name}`);

const unpinnedCuts = new WeakMap<Float64Array, readonly number[]>();

/** One member's value at an attribute's level, without working out every member's. */
export function levelValueOf(attribute: Attribute, member: number): number {
  if (!isNumeric(attribute)) return attribute.type === "category" ? attribute.codes[member] : UNKNOWN;
  const { numbers, cuts = unpinnedCuts.get(numbers) ?? quantileCuts(numbers) } = attribute;
  if (!attribute.cuts) unpinnedCuts.set(numbers, cuts);
  return bandOf(cuts, numbers[member]);
}

/** The code among `values` of what a member has. A set's level has a single value. */
function codeAmong(values: readonly string[], attribute: Attribute | undefined): (member: number) => number {
  if (!attribute) return () => UNKNOWN;
  if (attribute.type !== "category" && attribute.type !== "set") return (member) => levelValueOf(attribute, member);
  const codes = new Map(values.map((value, code) => [value, code]));
  const codeOf = (held: number) => codes.get(attribute.values[held]) ?? UNKNOWN;
  if (attribute.type === "category") return (member) => codeOf(attribute.codes[member]);
  const { offsets, codes: held } = attribute;
  return (member) => Math.max(UNKNOWN, ...held.subarray(offsets[member], offsets[member + 1]).map(codeOf));
}

/** A level's values once users are forgotten. The edge of a band is someone's exact number, and may have moved. */
function valuesLeft(level: SavedLevel, attribute: Attribute, space: Space): readonly string[] {
  if (isNumeric(attribute)) return levelsOf(space).find(({ name }) => name === level.name)?.values ?? level.values;
  const left = new Set("values" in attribute ? attribute.values : []);
  return level.values.map((value) => (left.has(value) ? value : ""));
}

/** Every query with ratings brings the same space, with one more user. */
const extended = new WeakMap<SavedLevel, { dimension: Dimension; level: SavedLevel }>();

/**
 * The level after an update. Forgotten users, and members with a new value, belong nowhere, and a value that only
 * the forgotten had is blanked.
 */
export function extendLevel(
  level: SavedLevel,
  space: Space,
  forget: readonly number[],
  redescribed: readonly number[] = [],
): SavedLevel {
  const dimension = space.dimensions[level.dimension];
  const known = level.ofMember;
  if (!known) return { ...level, values: dimension.members };
  const forgotten = level.dimension === USER ? forget : [];
  if (known.length === dimension.members.length && forgotten.length + redescribed.length === 0) return level;
  const last = extended.get(level);
  if (last?.dimension === dimension && forgotten.length + redescribed.length === 0) return last.level;
  const attribute = attributeOfLevel(dimension, level.name);
  const codeOf = codeAmong(level.values, attribute);
  const ofMember = lengthened(known, dimension.members.length);
  for (let member = known.length; member < ofMember.length; member++) ofMember[member] = codeOf(member);
  for (const member of attribute ? redescribed : []) ofMember[member] = codeOf(member);
  for (const user of forgotten) ofMember[user] = UNKNOWN;
  const values = forgotten.length > 0 && attribute ? valuesLeft(level, attribute, space) : level.values;
  const next = { ...level, ofMember, values };
  if (forgotten.length + redescribed.length === 0) extended.set(level, { dimension, level: next });
  return next;
}
