import { UNKNOWN } from "./arrays/groups";
import { LIMITS, pastLimit } from "./limits";

/** What two spellings of one thing have in common. */
export type Key = (text: string) => string;

const ASCII_WORDS = /^[!-~]+(?: [!-~]+)*$/;

/** Ids differ by case and by leading zeros, but not by the space around them or how an accent is composed. */
export const idKey: Key = (text) => (ASCII_WORDS.test(text) ? text : text.trim().normalize());

/** Evens out what keyboards and word processors vary: widths, spaces, apostrophes and dashes. */
const plain = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    .replace(/[‐–—−]/g, "-")
    .replace(/[\s\0\u200b]+/g, " ")
    .trim();

/** `Weekend`, ` weekend ` and `Weekend.` are one value, as are `2` and `2.0`. */
export const valueKey: Key = (text) => {
  const key = (ASCII_WORDS.test(text) ? text : plain(text)).toLowerCase();
  return key.includes(".") ? key.replace(/^(-?\d+)\.0$|([a-z]{2})\.$/, "$1$2") : key;
};

/** `User ID`, `user_id` and `userId` are one column name. */
export const nameKey: Key = (name) => valueKey(name).replace(/[ -/:-@[-`{-~]/g, "") || name.trim();

const indexes = new WeakMap<readonly string[], Map<string, number>>();

/** The code of each value by its key. It is built on first use, and kept for as long as the values are. */
export function indexOf(values: readonly string[], key: Key): ReadonlyMap<string, number> {
  let index = indexes.get(values);
  if (!index) {
    index = new Map();
    for (let code = values.length - 1; code >= 0; code--) index.set(key(values[code]), code);
    // The place of a forgotten user.
    index.delete("");
    indexes.set(values, index);
  }
  return index;
}

/** A list of values that grows at its end. Each is kept as first spelt. */
export interface Vocabulary {
  find(text: string): number;
  add(text: string): number;
  values(): readonly string[];
}

export function vocabulary(name: string, known: readonly string[], key: Key): Vocabulary {
  const index = indexOf(known, key);
  const addedIndex = new Map<string, number>();
  const added: string[] = [];
  const lookUp = (keyed: string) => index.get(keyed) ?? addedIndex.get(keyed);
  return {
    find: (text) => lookUp(key(text)) ?? UNKNOWN,
    add(text) {
      const keyed = key(text);
      let code = lookUp(keyed);
      if (code === undefined) {
        code = known.length + added.push(text.trim()) - 1;
        if (code >= LIMITS.members)
          throw pastLimit(name, LIMITS.members, "distinct values", "Drop the rarest, or ignore the column.");
        addedIndex.set(keyed, code);
      }
      return code;
    },
    values: () => (added.length > 0 ? known.concat(added) : known),
  };
}

/** The user who stands in for the anonymous rows of a session. The prefix keeps session 7 apart from user 7. */
export const sessionUser = (session: string): string => `session:${idKey(session)}`;
