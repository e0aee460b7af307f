import { bandNames, bandOf, quantileCuts } from "./bands";
import { type Attribute, type Cells, type Space, UNKNOWN } from "./cube";
import { unknownName } from "./errors";
import type { Coding } from "./groups";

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

function rollUpBy(attribute: Attribute): Pick<Level, "values" | "ofMember"> | undefined {
  if (attribute.type === "category") return { values: attribute.values, ofMember: attribute.codes };
  if (attribute.type === "set" || attribute.type === "label") return undefined;
  const cuts = attribute.cuts ?? quantileCuts(attribute.numbers);
  const show = attribute.type === "date" ? (cut: number) => new Date(cut).toISOString().slice(0, 10) : String;
  return {
    values: bandNames(cuts, show),
    ofMember: Int32Array.from(attribute.numbers, (number) => bandOf(cuts, number)),
  };
}

/** Banding sorts an attribute's numbers, and every fold and segment of a space asks for the same levels. */
const rolledUp = new WeakMap<Attribute, ReturnType<typeof rollUpBy>>();

/** Every level of every dimension, each dimension's own first. Sets overlap, so they are not levels. */
export function levelsOf(space: Space): Level[] {
  return space.dimensions.flatMap(({ name, members, attributes }, dimension) => [
    { name, dimension, values: members },
    ...attributes.flatMap((attribute) => {
      const rolled = rolledUp.get(attribute) ?? rollUpBy(attribute);
      rolledUp.set(attribute, rolled);
      return rolled ? [{ name: `${name}.${attribute.name}`, dimension, attribute, ...rolled }] : [];
    }),
  ]);
}

/** Finds a level, or anything named like one, by its full name or by an attribute's name that only it has. */
export function findNamed<T extends { readonly name: string }>(what: string, among: readonly T[], name: string): T {
  const short = among.filter((candidate) => candidate.name.endsWith(`.${name}`));
  const found = among.find((candidate) => candidate.name === name) ?? (short.length === 1 ? short[0] : undefined);
  if (found) return found;
  throw unknownName(
    what,
    name,
    among.map((candidate) => candidate.name),
  );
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
