// Lists of ids, labels and values. They are arrays to everyone who reads them, and no array can share its entries with
// another. So after a slight change a long list is a read-only view: the old array, with the changes laid over it. Its
// length and its entries cost no copy, and any other use makes the plain array, once.
import { changedIn, isSlight, succeeding } from "./derived";
import { Overlay } from "./overlay";

type Texts = readonly string[];

/** Up to this length, a copy costs about a microsecond. */
const SHORT = 1024;

class Revision {
  #plain?: Texts;

  constructor(
    readonly base: Texts,
    readonly changed: Overlay<string>,
    readonly length: number,
  ) {}

  get plain(): Texts {
    if (this.#plain) return this.#plain;
    const plain = lengthened(this.base, this.length);
    this.changed.forEach((text, code) => {
      plain[code] = text;
    });
    this.#plain = plain;
    return plain;
  }
}

const revisions = new WeakMap<Texts, Revision>();

function lengthened(texts: Texts, length: number): string[] {
  const copy = texts.slice();
  while (copy.length < length) copy.push("");
  return copy;
}

function viewOf(revision: Revision): Texts {
  const { base, changed, length } = revision;
  const view = new Proxy([], {
    get(empty, key) {
      if (key === "length") return length;
      const code = typeof key === "string" ? Number(key) : Number.NaN;
      if (Number.isInteger(code) && code >= 0) return changed.get(code) ?? base[code];
      const inherited = Reflect.get(empty, key);
      return typeof inherited === "function" && key !== "constructor" ? inherited.bind(revision.plain) : inherited;
    },
    has: (_, key) => key in revision.plain,
    ownKeys: () => Reflect.ownKeys(revision.plain),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(revision.plain, key),
    set: () => false,
  });
  revisions.set(view, revision);
  return view;
}

/** A real array, which structured clone takes. */
export const plainTexts = (texts: Texts): Texts => revisions.get(texts)?.plain ?? texts;

/** The list with `size` entries, of which some, in ascending order, are set. The other new ones are empty. */
export function withTexts(
  texts: Texts,
  size: number,
  codes: Iterable<number>,
  textAt: (code: number) => string,
): Texts {
  const known = texts.length;
  const members = [...codes].filter((code) => textAt(code) !== (texts[code] ?? ""));
  if (members.length === 0 && size === known) return texts;
  const difference = { members, known, size };
  if (size <= SHORT || !isSlight(members.length + size - known, size)) {
    const copy = lengthened(plainTexts(texts), size);
    for (const code of members) copy[code] = textAt(code);
    return succeeding(texts, copy, difference);
  }
  const { base = texts, changed: before = new Overlay<string>() } = revisions.get(texts) ?? {};
  const given = new Set(members);
  const changed = changedIn(difference).reduce(
    (all, code) => all.with(code, given.has(code) ? textAt(code) : ""),
    before,
  );
  return succeeding(texts, viewOf(new Revision(base, changed, size)), difference);
}

export function appendTexts(texts: Texts, more: Texts): Texts {
  const known = texts.length;
  if (known === 0 || more.length === 0) return more.length === 0 ? texts : more.slice();
  return withTexts(
    texts,
    known + more.length,
    more.map((_, k) => known + k),
    (code) => more[code - known],
  );
}
