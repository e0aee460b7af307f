import { type Attribute, type Dimension, type Level, levelsOf, type Space, UNKNOWN, USER } from "@ctxrec/data";
import { isNumeric, rollUpOf, withEntries } from "@ctxrec/data/internal";

/** A level as a model keeps it. Its values keep their codes, whatever later updates add. */
export type SavedLevel = Pick<Level, "name" | "dimension" | "values" | "ofMember">;

export const attributeOfLevel = ({ name, attributes }: Dimension, level: string): Attribute | undefined =>
  attributes.find((attribute) => level === `${name}.${attribute.name}`);

/** One member's value at an attribute's level. */
export const levelValueOf = (attribute: Attribute, member: number): number =>
  rollUpOf(attribute)?.ofMember[member] ?? UNKNOWN;

const codesOfValues = new WeakMap<readonly string[], ReadonlyMap<string, number>>();

/** The code among `values` of what a member has. A set's level has a single value. */
function codeAmong(values: readonly string[], attribute: Attribute | undefined): (member: number) => number {
  if (!attribute) return () => UNKNOWN;
  if (attribute.type !== "category" && attribute.type !== "set") return (member) => levelValueOf(attribute, member);
  const codes = codesOfValues.get(values) ?? new Map(values.map((value, code) => [value, code]));
  codesOfValues.set(values, codes);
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
  const gone = new Set(forgotten);
  const moved = [...(attribute ? redescribed : []), ...gone];
  for (let member = known.length; member < dimension.members.length; member++) moved.push(member);
  const ofMember = withEntries(known, dimension.members.length, moved, (at) => (gone.has(at) ? UNKNOWN : codeOf(at)));
  const values = forgotten.length > 0 && attribute ? valuesLeft(level, attribute, space) : level.values;
  const next = { ...level, ofMember, values };
  if (forgotten.length + redescribed.length === 0) extended.set(level, { dimension, level: next });
  return next;
}
