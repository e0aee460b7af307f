// Indexes, bands and masks are worked out from a dimension, an attribute or a list. An update makes a new version of that
// source, and each result follows it at the cost of the members that changed.

/** Must give what `build` would, and leave `old` as it was. `changed` ascends, and ends with the new members. */
type Revise<Source, T> = (old: T, source: Source, changed: readonly number[], before: Source) => T;

const results = new WeakMap<object, Map<Revise<never, never>, unknown>>();

function resultsOf<Source extends object, T>(source: Source): Map<Revise<Source, T>, T> {
  if (!results.has(source)) results.set(source, new Map());
  return results.get(source) as unknown as Map<Revise<Source, T>, T>;
}

/** `build`, which runs on first use and whose result lasts as long as its source. Later versions `revise` that result. */
export function derived<Source extends object, T>(
  build: (source: Source) => T,
  revise: Revise<Source, T>,
): (source: Source) => T {
  return (source) => {
    const own = resultsOf<Source, T>(source);
    if (!own.has(revise)) own.set(revise, build(source));
    return own.get(revise) as T;
  };
}

/** Past an eighth of the members, starting afresh is quicker than following the change. */
export const isSlight = (changed: number, size: number): boolean => changed <= Math.max(16, size >> 3);

/** Which members differ between two versions: some of the first `known`, and all from there up to `size`. */
export interface Difference {
  /** In ascending order. Any new members among them are passed over. */
  readonly members: Iterable<number>;
  readonly known: number;
  readonly size: number;
}

export function changedIn({ members, known, size }: Difference): number[] {
  const changed = [...members].filter((member) => member < known);
  for (let member = known; member < size; member++) changed.push(member);
  return changed;
}

/** Gives `after`, having revised for it all that was derived from `before`. */
export function succeeding<Source extends object>(before: Source, after: Source, difference: Difference): Source {
  if (!results.has(before) || !isSlight(difference.size - difference.known, difference.size)) return after;
  const changed = changedIn(difference);
  if (isSlight(changed.length, difference.size))
    for (const [revise, old] of resultsOf(before)) resultsOf(after).set(revise, revise(old, after, changed, before));
  return after;
}
