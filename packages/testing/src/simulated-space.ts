import type { Attribute, Dimension, Space } from "@ctxrec/data";
import { timeDimension } from "@ctxrec/data/internal";
import type { Random } from "@ctxrec/stats";
import type { Simulation } from "./shapes";

/** Item i has the genre `i % GENRES`, and user u the group `u % GENRES`. */
export const GENRES = 6;

const named = (prefix: string, count: number) => Array.from({ length: count }, (_, k) => `${prefix}${k}`);

/** A rank below `count`. With skew 0 all are as likely; toward 1 they follow Zipf's law. */
export const skewed = (uniform: number, count: number, skew: number): number =>
  Math.floor((1 + uniform * ((count + 1) ** (1 - skew) - 1)) ** (1 / (1 - skew))) - 1;

function cyclic(name: string, members: number, count: number): Attribute {
  const codes = new Int32Array(members).map((_, member) => member % count);
  return { type: "category", name, values: named(name, count), codes };
}

function tags(members: number, each: number, random: Random): Attribute {
  const count = each * each * 2;
  const codes = new Int32Array(members * each);
  for (let member = 0; member < members; member++) {
    const held = new Set([member % GENRES]);
    while (held.size < each) held.add(skewed(random.uniform(), count, 0.7));
    codes.set([...held], member * each);
  }
  const offsets = new Int32Array(members + 1).map((_, member) => member * each);
  return { type: "set", name: "tags", values: named("tag", Math.max(count, GENRES)), offsets, codes };
}

export function simulatedSpace(shape: Required<Simulation>, random: Random): Space {
  const { users, items, contexts, timestamps, implicit } = shape;
  const dimension = (name: string, members: string[], attributes: Attribute[]): Dimension => ({
    name,
    type: "category",
    members,
    attributes: shape.attributes ? attributes : [],
  });
  const ages = new Float64Array(users).map(() => 18 + random.below(60));
  return {
    implicit,
    dimensions: [
      dimension("user", named("user", users), [
        cyclic("group", users, GENRES),
        { type: "number", name: "age", numbers: ages },
      ]),
      dimension("item", named("item", items), [
        cyclic("genre", items, GENRES),
        ...(shape.tags > 0 ? [tags(items, shape.tags, random)] : []),
      ]),
      ...contexts.map((size, k) =>
        dimension(`context${k}`, named("value", size), size > 5 ? [cyclic("kind", size, 2)] : []),
      ),
      ...(timestamps ? [timeDimension("timestamp")] : []),
    ],
  };
}
