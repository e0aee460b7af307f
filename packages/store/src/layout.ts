import { type Fields, InputError } from "@ctxrec/data";
import { findByName, LIMITS } from "@ctxrec/data/internal";
import { ROLES } from "./rows";
import type { Layout } from "./tables";

/** As many as a fit takes, besides the timestamp. One more would make every later refit fail. */
const MOST_CONTEXTS = LIMITS.contexts - 1;
const MOST_NAMES = 200;

/** Collects the names that one write uses, so that `Device` and `device` become one column. */
export function namer(layout: Layout) {
  const names = new Map(Object.entries(layout.names));
  let grew = false;

  /** The first spelling of a context, a type of event, or an attribute of the dimension `group`. */
  function nameIn(group: string, given: string): string {
    const known = names.get(group) ?? [];
    if (known.includes(given)) return given;
    const like = (among: readonly string[]) =>
      findByName(
        among.map((name) => ({ name })),
        given,
      )?.name;
    const first = like(known);
    if (first !== undefined) return first;
    if (given.trim() === "") throw new InputError("a name is empty");
    const reserved = like(group === "context" ? ROLES : group === "event" ? [] : [group]);
    if (reserved && group === "context")
      throw new InputError(`"${given}" cannot be a context. Give it as the event's own field "${reserved}"`);
    if (reserved) throw new InputError(`"${given}" cannot be an attribute. Give the ${group} as "id"`);
    const most = group === "context" ? MOST_CONTEXTS : MOST_NAMES;
    if (known.length >= most)
      throw new InputError(`"${given}" would pass the limit of ${most} ${group} names in a store`);
    names.set(group, [...known, given.trim()]);
    grew = true;
    return given.trim();
  }

  return {
    nameIn,
    has: (group: string, name: string) => names.get(group)?.includes(name) === true,
    rename: (group: string, fields: Fields): Fields =>
      Object.fromEntries(Object.entries(fields).map(([name, value]) => [nameIn(group, name), value])),
    /** The layout itself, if no name was new. */
    layout: (): Layout => (grew ? { ...layout, names: Object.fromEntries(names) } : layout),
  };
}
