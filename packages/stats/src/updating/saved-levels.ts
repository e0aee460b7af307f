import { type Level, levelsOf, type Space, UNKNOWN, USER } from "@ctxrec/data";

/** A level as a model keeps it. The bands of a number would move if they were cut again after an update. */
export type SavedLevel = Pick<Level, "name" | "dimension" | "values" | "ofMember">;

/** The level in a space that has gained members. Forgotten users, and members with a new value, belong nowhere. */
export function extendLevel(level: SavedLevel, space: Space, forget: readonly number[]): SavedLevel {
  const dimension = space.dimensions[level.dimension];
  const known = level.ofMember;
  const forgotten = level.dimension === USER ? forget : [];
  if (!known) return { ...level, values: dimension.members };
  if (known.length === dimension.members.length && forgotten.length === 0) return level;
  const attributes = dimension.attributes.filter(({ name }) => level.name === `${dimension.name}.${name}`);
  const [, fresh] = levelsOf({ ...space, dimensions: [{ ...dimension, attributes }] });
  const ofMember = new Int32Array(dimension.members.length).fill(UNKNOWN);
  ofMember.set(known);
  if (fresh?.ofMember) {
    const codes = new Map(level.values.map((value, code) => [value, code]));
    for (let member = known.length; member < ofMember.length; member++)
      ofMember[member] = codes.get(fresh.values[fresh.ofMember[member]]) ?? UNKNOWN;
  }
  for (const user of forgotten) ofMember[user] = UNKNOWN;
  return { ...level, ofMember };
}
