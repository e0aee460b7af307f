import { UNKNOWN } from "./arrays/groups";
import { LIMITS, pastLimit } from "./limits";
import { derived } from "./versions/derived";
import { Overlay } from "./versions/overlay";
import { appendTexts, plainTexts } from "./versions/texts";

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

/** FNV-1a, without the sign. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let k = 0; k < text.length; k++) hash = Math.imul(hash ^ text.charCodeAt(k), 0x01000193);
  return hash & 0x7fffffff;
}

/** The versions of a list share `base`. The codes that each has gained since are a hash table that never changes. */
interface Index {
  readonly base: ReadonlyMap<string, number>;
  readonly since?: Overlay<readonly number[]>;
}

const bucketOf = (keyed: string) => hashOf(keyed) >> 11;

function indexer(key: Key): (values: readonly string[]) => Index {
  return derived<readonly string[], Index>(
    (values) => {
      const [base, plain] = [new Map<string, number>(), plainTexts(values)];
      for (let code = plain.length - 1; code >= 0; code--) base.set(key(plain[code]), code);
      // The place of a forgotten user.
      base.delete("");
      return { base };
    },
    ({ base, since = new Overlay() }, values, changed) => {
      for (const code of changed) {
        const keyed = key(values[code]);
        if (keyed) since = since.with(bucketOf(keyed), [...(since.get(bucketOf(keyed)) ?? []), code]);
      }
      return { base, since };
    },
  );
}

const indexers = new WeakMap<Key, ReturnType<typeof indexer>>();

/** The code of each value by its key. It is built on first use, and follows the list through updates. */
export function indexOf(values: readonly string[], key: Key): Pick<ReadonlyMap<string, number>, "get"> {
  const indexFor = indexers.get(key) ?? indexer(key);
  indexers.set(key, indexFor);
  const { base, since } = indexFor(values);
  if (!since) return base;
  return {
    get(keyed) {
      // A value may have been erased since it was indexed.
      const stands = (code?: number) => code !== undefined && keyed !== "" && key(values[code]) === keyed;
      const code = base.get(keyed);
      return stands(code) ? code : since.get(bucketOf(keyed))?.find(stands);
    },
  };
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
    values: () => appendTexts(known, added),
  };
}

/** The user who stands in for the anonymous rows of a session. The prefix keeps session 7 apart from user 7. */
export const sessionUser = (session: string): string => `session:${idKey(session)}`;
