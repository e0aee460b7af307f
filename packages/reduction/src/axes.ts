import {
  type Dataset,
  findNamed,
  InputError,
  ITEM,
  levelsOf,
  type SetAttribute,
  type Space,
  UNKNOWN,
} from "@ctxrec/data";
import { activityOf, commonestValues } from "@ctxrec/data/internal";
import type { SavedLevel } from "@ctxrec/stats/internal";
import type { Settings } from "./options";

const MOST_SET_VALUES = 20;

/** In the cube's order, so that a user who is kept still plays the user. */
export function keptDimensions({ dimensions }: Space, { keep }: Settings): number[] {
  const [first, second] = keep.map((name) => dimensions.indexOf(findNamed("dimension", dimensions, name)));
  if (first === second) throw new InputError(`reduction option "keep": name two different dimensions`);
  return [Math.min(first, second), Math.max(first, second)];
}

/** A set's values overlap, so each of the commonest is a level of its own, with one value. */
function setLevels(name: string, dimension: number, { values, offsets, codes }: SetAttribute): SavedLevel[] {
  return commonestValues({ values, offsets, codes }, MOST_SET_VALUES).commonest.map((value) => ({
    name,
    dimension,
    values: [values[value]],
    ofMember: offsets
      .slice(1)
      .map((end, member) => (codes.subarray(offsets[member], end).includes(value) ? 0 : UNKNOWN)),
  }));
}

/** Every level that a segment could use, with the activity of users and items among them. */
function allLevels(data: Dataset): SavedLevel[] {
  const dimensions = data.space.dimensions.map((dimension, d) => {
    const counted = d <= ITEM && !dimension.attributes.some(({ name }) => name === "activity");
    return counted ? { ...dimension, attributes: [...dimension.attributes, activityOf(data, d)] } : dimension;
  });
  const sets = dimensions.flatMap(({ name, attributes }, d) =>
    attributes.flatMap((each) => (each.type === "set" ? setLevels(`${name}.${each.name}`, d, each) : [])),
  );
  return [...levelsOf({ ...data.space, dimensions }).map(({ attribute: _, ...level }) => level), ...sets];
}

/** The levels whose values make up the segments' conditions. */
export function segmentLevels(data: Dataset, kept: readonly number[], settings: Settings): SavedLevel[] {
  const all = allLevels(data);
  const names = [...new Set(all.map(({ name }) => name))].map((name) => ({ name }));
  const by = settings.by?.map((name) => findNamed("level", names, name).name);
  const isContext = ({ dimension, ofMember }: SavedLevel) =>
    dimension > ITEM && !kept.includes(dimension) && !(ofMember && settings.segments === "exact");
  const isAttribute = ({ dimension, ofMember }: SavedLevel) => dimension <= ITEM && ofMember !== undefined;
  return all.filter(
    (level) => (by?.includes(level.name) ?? isContext(level)) || (settings.attributes && isAttribute(level)),
  );
}
