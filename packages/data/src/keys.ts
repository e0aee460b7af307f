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

/** RecBole writes a column's type after its name. */
export const withoutType = (name: string): string => name.replace(/:(token|float)(_seq)?\s*$/, "");

/** `User ID`, `user_id` and `userId` are one column name. */
export const nameKey: Key = (name) => valueKey(withoutType(name)).replace(/[ -/:-@[-`{-~]/g, "") || name.trim();

/** A list shares `base` with the one that it was grown from, so that appending a value costs no pass over the others. */
interface Index {
  readonly key: Key;
  readonly base: ReadonlyMap<string, number>;
  readonly appended: ReadonlyMap<string, number>;
}

const indexes = new WeakMap<readonly string[], Index>();

function indexFor(values: readonly string[], key: Key): Index {
  const kept = indexes.get(values);
  if (kept?.key === key) return kept;
  const base = new Map<string, number>();
  for (let code = values.length - 1; code >= 0; code--) base.set(key(values[code]), code);
  // The place of a forgotten user.
  base.delete("");
  const index = { key, base, appended: new Map() };
  indexes.set(values, index);
  return index;
}

/** The code of each value by its key. It is built on first use, and kept for as long as the values are. */
export function indexOf(values: readonly string[], key: Key): Pick<ReadonlyMap<string, number>, "get"> {
  const { base, appended } = indexFor(values, key);
  return { get: (keyed) => base.get(keyed) ?? appended.get(keyed) };
}

/** A list of values that grows at its end. Each is kept as first spelt. */
export interface Vocabulary {
  find(text: string): number;
  add(text: string): number;
  values(): readonly string[];
}

export function vocabulary(name: string, known: readonly string[], key: Key): Vocabulary {
  const addedIndex = new Map<string, number>();
  const added: string[] = [];
  let index: ReturnType<typeof indexOf> | undefined;
  function lookUp(keyed: string) {
    index ??= indexOf(known, key);
    return index.get(keyed) ?? addedIndex.get(keyed);
  }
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
    values() {
      if (added.length === 0) return known;
      // Not `concat`, which is a hundred times slower once any library, as Arrow does, uses isConcatSpreadable.
      // `toSpliced` copies once where a spread copies twice, but a call takes only so many arguments.
      const values = added.length < 1000 ? known.toSpliced(known.length, 0, ...added) : [...known, ...added];
      const { base, appended } = indexFor(known, key);
      // Past this many, copying the appended at each step would cost more than indexing afresh now and then.
      if (appended.size + added.length <= 8 * Math.sqrt(base.size))
        indexes.set(values, { key, base, appended: new Map([...appended, ...addedIndex]) });
      return values;
    },
  };
}

/** The user who stands in for the anonymous rows of a session. The prefix keeps session 7 apart from user 7. */
export const sessionUser = (session: string): string => `session:${idKey(session)}`;
