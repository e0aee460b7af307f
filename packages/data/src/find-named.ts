import { InputError, suggest, unknownName } from "./errors";
import { nameKey } from "./keys";

/** Finds by name, whatever the spelling. */
export function findByName<T extends { readonly name: string }>(among: readonly T[], name: string): T | undefined {
  return among.find((entry) => entry.name === name) ?? among.find((entry) => nameKey(entry.name) === nameKey(name));
}

export const namesOf = (entries: readonly { readonly name: string }[]): string[] => entries.map(({ name }) => name);

/** Finds a level, a facet or the like, whatever the spelling: by its full name, or by an attribute's that only it has. */
export function findNamed<T extends { readonly name: string }>(what: string, among: readonly T[], name: string): T {
  const shortOf = (full: string) => full.slice(full.indexOf(".") + 1);
  const whole = findByName(among, name);
  const found = whole ? [whole] : among.filter((each) => nameKey(shortOf(each.name)) === nameKey(name));
  if (found.length === 1) return found[0];
  if (found.length > 1) throw new InputError(`"${name}" could be ${namesOf(found).join(" or ")}. Say which`);
  const short = namesOf(among).map(shortOf);
  throw unknownName(what, name, !name.includes(".") && suggest(name, short) ? short : namesOf(among));
}

/** Fitting visits dimensions and attributes in turn, so the order of a table's columns must not become theirs. */
export const byName = (a: { readonly name: string }, b: { readonly name: string }): number =>
  Number(nameKey(a.name) > nameKey(b.name)) - Number(nameKey(a.name) < nameKey(b.name));
