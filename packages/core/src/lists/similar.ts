import { checkOptions, type Encoder, InputError, ITEM, toText, UNKNOWN, USER } from "@ctxrec/data";
import type { Fitted } from "../recommender/fitted";
import type { History } from "../update/history";
import { Sieve } from "./filters";
import { type SimilarOptions, type SimilarQuery, similarOptionsSchema, similarQuerySchema } from "./options";
import { type List, labelIn, type Result } from "./results";
import { topK } from "./top-k";

function eachPair({ offsets, items }: History, itemCount: number, visit: (user: number, item: number) => void): void {
  const lastUser = new Int32Array(itemCount).fill(UNKNOWN);
  for (let user = 0; user + 1 < offsets.length; user++) {
    for (let row = offsets[user]; row < offsets[user + 1]; row++) {
      if (lastUser[items[row]] !== user) visit(user, items[row]);
      lastUser[items[row]] = user;
    }
  }
}

/** For a model with no notion of its own: the cosine between the sets of users who met two items, or the reverse. */
function overlaps({ space, history }: Fitted, dimension: number, member: number): Float64Array {
  const [users, items] = space.dimensions.map(({ members }) => members.length);
  const walk = (visit: (own: number, other: number) => void) =>
    eachPair(history, items, dimension === USER ? visit : (user, item) => visit(item, user));
  const held = new Uint8Array(dimension === USER ? items : users);
  const sizes = new Int32Array(dimension === USER ? users : items);
  const shared = new Float64Array(sizes.length);
  walk((own, other) => {
    sizes[own]++;
    if (own === member) held[other] = 1;
  });
  walk((own, other) => {
    shared[own] += held[other];
  });
  return shared.map((count, own) => (count > 0 ? count / Math.sqrt(sizes[own] * sizes[member]) : Number.NaN));
}

export function similarTo<Name extends string>(
  fitted: Fitted,
  encoder: Encoder,
  query: SimilarQuery,
  given: SimilarOptions,
): List<Name> {
  const { user, item } = checkOptions("query", similarQuerySchema, query);
  const options = checkOptions("similar", similarOptionsSchema, given);
  if ((user === undefined) === (item === undefined))
    throw new InputError("give either an item or a user to compare with");
  const dimension = user === undefined ? ITEM : USER;
  const { name, members } = fitted.space.dimensions[dimension];
  const sieve = new Sieve(fitted.space, fitted.tallies, encoder);
  const allowed = sieve.allowed({ name, dimension }, members, options);
  const [test] = sieve.where(options.where, [dimension]);

  const member = encoder.member(dimension, user ?? item);
  const isRated = member !== UNKNOWN && fitted.tallies[dimension].counts[member] > 0;
  const unknown = [...(isRated ? [] : [{ dimension: name, value: toText(user ?? item) }]), ...sieve.unknown];
  if (member === UNKNOWN) return { results: [], unknown };

  const eligible = (other: number) =>
    other !== member && members[other] !== "" && (!allowed || allowed[other]) && (!test || test(other));
  const scores = fitted.model.similar?.(dimension, member) ?? overlaps(fitted, dimension, member);
  const keys = new Float64Array(members.length);
  for (let other = 0; other < keys.length; other++)
    keys[other] = Number.isFinite(scores[other]) && eligible(other) ? scores[other] : Number.NaN;
  const results = topK(keys, options.n).map((other) => {
    const label = labelIn(fitted, dimension, other);
    return { [name]: members[other], score: keys[other], ...(label && { label }) } as Result<Name>;
  });
  return { results, unknown };
}
