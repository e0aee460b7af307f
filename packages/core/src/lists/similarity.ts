import { type Csr, UNKNOWN, USER } from "@ctxrec/data";
import type { Fitted } from "../recommender/fitted";
import { type History, rowsOf } from "../update/history";
import { rankingOf } from "./source";

/** Who met what, each pair once, from the side of the users and from that of the items. */
type Incidence = readonly Csr[];

const incidences = new WeakMap<History, Incidence>();

function incidenceOf(history: History, counts: readonly number[]): Incidence {
  function eachPair(visit: (user: number, item: number) => void): void {
    const lastUser = new Int32Array(counts[1]).fill(UNKNOWN);
    for (let user = 0; user < counts[USER]; user++) {
      const { block, from, to } = rowsOf(history, user);
      const { items } = block;
      for (let row = from; row < to; row++) {
        if (lastUser[items[row]] !== user) visit(user, items[row]);
        lastUser[items[row]] = user;
      }
    }
  }
  return counts.map((count, dimension) => {
    const offsets = new Int32Array(count + 1);
    eachPair((user, item) => offsets[(dimension === USER ? user : item) + 1]++);
    for (let own = 0; own < count; own++) offsets[own + 1] += offsets[own];
    const [indices, next] = [new Int32Array(offsets[count]), offsets.slice()];
    eachPair((user, item) => {
      indices[next[dimension === USER ? user : item]++] = dimension === USER ? item : user;
    });
    return { offsets, indices };
  });
}

/** The cosine between the sets of users who met two items, or the reverse. */
export function overlaps({ space, history }: Fitted, dimension: number, member: number): Float64Array {
  const counts = space.dimensions.slice(0, 2).map(({ members }) => members.length);
  const sides = incidences.get(history) ?? incidenceOf(history, counts);
  incidences.set(history, sides);
  const [own, other] = [sides[dimension], sides[1 - dimension]];
  const shared = new Float64Array(counts[dimension]);
  for (const link of own.indices.subarray(own.offsets[member], own.offsets[member + 1]))
    for (let at = other.offsets[link]; at < other.offsets[link + 1]; at++) shared[other.indices[at]]++;
  const sizeOf = (code: number) => own.offsets[code + 1] - own.offsets[code];
  return shared.map((count, code) => (count > 0 ? count / Math.sqrt(sizeOf(code) * sizeOf(member)) : Number.NaN));
}

/** How alike each user or item is to this one: by the ranker, else by the model, else by who met what. */
export const similarities = (fitted: Fitted, dimension: number, member: number): Float64Array =>
  rankingOf(fitted)?.similar?.(dimension, member) ??
  fitted.model.similar?.(dimension, member) ??
  overlaps(fitted, dimension, member);
