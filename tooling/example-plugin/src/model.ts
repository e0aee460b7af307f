import { defineState, type Model, perCell } from "@ctxrec/core";
import { type Dataset, type Groups, groupRows, ITEM, type Space, UNKNOWN, USER } from "@ctxrec/data";
import * as z from "zod";

const ints = z.instanceof(Int32Array);
const schema = z
  .object({ users: ints, items: ints, ratings: z.instanceof(Float64Array), mean: z.number(), trust: z.number() })
  .refine(({ users, items, ratings }) => users.length === ratings.length && items.length === ratings.length);

/** All that the model needs, and so all that it saves. */
export type State = { users: Int32Array; items: Int32Array; ratings: Float64Array; mean: number; trust: number };

/** When the state changes, a migration here keeps the older files readable. */
export const format = defineState<State>({ check: (state) => schema.parse(state) });

export function stateOf({ codes, ratings }: Dataset, trust: number): State {
  const mean = ratings.reduce((sum, rating) => sum + rating) / ratings.length;
  return { users: codes[USER], items: codes[ITEM], ratings, mean, trust };
}

const rowsOf = ({ offsets, rows }: Groups, code: number) => rows.subarray(offsets[code], offsets[code + 1]);

/**
 * Weighted Slope One (Lemire and Maclachlan 2005) is the mean of r(u,j) + r(v,i) − r(v,j), over the user's items j
 * and the users v who rated both i and j. Adding up by v first needs no items × items table.
 */
export function slopeOneModel(state: State, space: Space): Model {
  const { users, items, ratings, mean, trust } = state;
  const userCount = space.dimensions[USER].members.length;
  const byUser = groupRows(users, userCount);
  const byItem = groupRows(items, space.dimensions[ITEM].members.length);

  /** For each other user, how many ratings they share with this one, and how much higher this one's are in all. */
  function compare(user: number) {
    const shared = new Float64Array(userCount);
    const lead = new Float64Array(userCount);
    for (const own of rowsOf(byUser, user)) {
      for (const other of rowsOf(byItem, items[own])) {
        shared[users[other]]++;
        lead[users[other]] += ratings[own] - ratings[other];
      }
    }
    return { user, shared, lead };
  }

  // A top-N list asks about one user many times in a row.
  let last: ReturnType<typeof compare> | undefined;

  function estimate([user, item]: readonly number[]): number {
    if (user === UNKNOWN || item === UNKNOWN) return Number.NaN;
    if (last?.user !== user) last = compare(user);
    let total = 0;
    let support = 0;
    for (const row of rowsOf(byItem, item)) {
      total += last.shared[users[row]] * ratings[row] + last.lead[users[row]];
      support += last.shared[users[row]];
    }
    return support > 0 ? mean + trust * (total / support - mean) : Number.NaN;
  }

  return { score: perCell(estimate), save: () => format.write(state) };
}
