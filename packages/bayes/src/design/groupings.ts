import { type Cells, ITEM, UNKNOWN } from "@ctxrec/data";
import { type Coding, withUnknown } from "@ctxrec/data/internal";
import { UNSEEN } from "../state/pairing";
import { ALL } from "../terms/term";
import { type Catalogue, keyOf } from "./catalogue";

/** Gives each cell's group, for any list of keys. */
export type Grouper<G extends Coding = Coding> = (by: readonly string[]) => G;

/**
 * Every grouping is built from single keys by crossing two at a time. Fitting, answering, updating and saving all take
 * that walk, each with its own rules. A step's name is the JSON of its keys.
 */
export interface GroupingRules<G extends Coding> {
  key(name: string, coding: Coding): G;
  cross(name: string, first: G, second: G): G;
  /** The same key with unknown as its first value, as a situation takes it. */
  withUnknown?(key: G): G;
}

/** Unlike a context, a user or an item is always there, so one that is not known is one that was not seen. */
function markUnseen({ codes, count }: Coding): Coding {
  const first = codes.indexOf(UNKNOWN);
  if (first < 0) return { codes, count };
  const marked = codes.slice();
  for (let row = first; row < marked.length; row++) if (marked[row] < 0) marked[row] = UNSEEN;
  return { codes: marked, count };
}

/** The last step to a list of keys: its name, and the two lists that it crosses, unless it is one key. */
type Step = { readonly name: string; readonly start?: readonly string[]; readonly last: readonly string[] };

/** Every answer walks the same lists, those of the fit's terms. */
const steps = new WeakMap<readonly string[], Step>();

function stepTo(by: readonly string[]): Step {
  // Callers make these afresh, so there would be nothing to find again.
  if (by.length === 1) return { name: `[${JSON.stringify(by[0])}]`, start: undefined, last: by };
  let step = steps.get(by);
  if (step) return step;
  const keys = by.length > 0 ? by : [ALL];
  step = { name: JSON.stringify(keys), start: keys.length > 1 ? keys.slice(0, -1) : undefined, last: keys.slice(-1) };
  steps.set(by, step);
  return step;
}

/** Lists of keys share their common starts, which stand in `known`. The cells may be given as each key needs them. */
export function createGrouper<G extends Coding>(
  catalogue: Catalogue,
  cells: Cells | ((dimensions: readonly number[]) => Cells),
  rules: GroupingRules<G>,
  known = new Map<string, G>(),
): Grouper<G> {
  const shifted = rules.withUnknown ?? ((key: G) => ({ ...key, ...withUnknown(key) }));

  function readKey(name: string, step: string): G {
    const { read, dimensions, sparse } = keyOf(catalogue, name);
    const names = dimensions.map((dimension) => catalogue.space.dimensions[dimension].name);
    if (!read)
      return names.reduce(
        (situations, context, k) => rules.cross(JSON.stringify([name, k]), situations, shifted(groupsOf([context]))),
        groupsOf([]),
      );
    const isSide = dimensions[0] <= ITEM && name === names[0];
    const coding = read(typeof cells === "function" ? cells(dimensions) : cells);
    const key = rules.key(step, isSide ? markUnseen(coding) : coding);
    return sparse ? rules.cross(JSON.stringify([name, 0]), groupsOf([]), key) : key;
  }

  function groupsOf(by: readonly string[]): G {
    const { name, start, last } = stepTo(by);
    let groups = known.get(name);
    if (groups) return groups;
    groups = start ? rules.cross(name, groupsOf(start), groupsOf(last)) : readKey(last[0], name);
    known.set(name, groups);
    return groups;
  }
  return groupsOf;
}
