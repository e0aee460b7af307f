// Each item's nearest neighbours over the whole catalogue, by three counts over users' choices (Ludewig and Jannach 2018):
//
//   together(a, b) = Σ 1 / √(the user's choices) / (n_a^0.5 n_b^0.3)      over the users who chose both
//   next(a, b)     = Σ 0.7^(steps between) / (n_a^0.5 n_b^0.25)           over those who chose b within 8 steps after a
//   previous(a, b)   likewise, before a
//
// where n is an item's number of users, plus one. The constants come from a search on four public logs.

import type { Run } from "@ctxrec/core";
import { concatenate, runningTotals } from "@ctxrec/data/internal";
import { groupChunks, type Workspace } from "@ctxrec/kernels";
import type { Choices } from "../../events/choices";

export const STEPS = 8;
const DECAY = 0.7;
export const STEP_WEIGHTS = Float32Array.from({ length: STEPS + 1 }, (_, steps) => DECAY ** (steps - 1));

/** The powers of n above, and what turns "together" with such a neighbour into a cosine. */
const powersFor = (n: number) => ({ own: n ** -0.5, together: n ** -0.3, steps: n ** -0.25, toCosine: n ** -0.2 });
const powers = Array.from<ReturnType<typeof powersFor> | undefined>({ length: 4096 });

export function powersOf(users: number): ReturnType<typeof powersFor> {
  if (users >= powers.length) return powersFor(users + 1);
  powers[users] ??= powersFor(users + 1);
  return powers[users];
}

export const NEIGHBOURS = 64;
/** An item is compared through at most this many of its users, and this many choices of each, evenly spread. */
const MOST_USERS = { ordered: 400, unordered: 200 };
const MOST_CHOICES = 64;

/** Item a's neighbours are `indices[k]` for k from `offsets[a]` up to `offsets[a + 1]`, each with `width` values. */
export type Neighbours = {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  /** Together, and where events have an order, next and previous. */
  readonly width: number;
  readonly values: Float32Array;
};

/** Items are counted this many at a time, which bounds the room for their results. */
const BATCH = 1 << 15;

/** For each item, the users through whom it is compared, and where it stands among the choices of each. */
function sampleUsers(workspace: Workspace, { offsets, indices }: Choices, popularity: Int32Array, strides: Int32Array) {
  const next = runningTotals(popularity.map((users, item) => Math.ceil(users / strides[item])));
  const starts = workspace.ints(next);
  const [users, places] = [0, 1].map(() => workspace.ints(next[popularity.length]));
  const skips = new Int32Array(popularity.length);
  for (let user = 0; user + 1 < offsets.length; user++) {
    for (let k = offsets[user], end = offsets[user + 1]; k < end; k++) {
      const item = indices[k];
      if (skips[item]-- > 0) continue;
      skips[item] = strides[item] - 1;
      users[next[item]] = user;
      places[next[item]++] = k;
    }
  }
  return { starts, users, places };
}

export async function fitNeighbours(
  workspace: Workspace,
  choices: Choices,
  popularity: Int32Array,
  ordered: boolean,
  run: Run,
): Promise<Neighbours> {
  const items = popularity.length;
  const width = ordered ? 3 : 1;
  const strides = popularity.map((users) => Math.ceil(users / MOST_USERS[ordered ? "ordered" : "unordered"]) || 1);
  const powers = workspace.floats(3 * items);
  popularity.forEach((users, item) => {
    const { own, together, steps } = powersOf(users);
    [powers[3 * item], powers[3 * item + 1], powers[3 * item + 2]] = [strides[item] * own, together, steps];
  });
  const room = Math.min(BATCH, items);
  // Each chunk has counts of its own for the whole catalogue.
  const chunks = Math.max(4, Math.min(32, Math.floor(200_000 / items)));
  const args = {
    ...sampleUsers(workspace, choices, popularity, strides),
    offsets: workspace.ints(choices.offsets),
    indices: workspace.ints(choices.indices),
    stepWeights: workspace.floats(STEP_WEIGHTS),
    work: workspace.floats(6 * (items + 1) * chunks),
    sizes: workspace.ints(room),
    neighbours: workspace.ints(room * NEIGHBOURS),
    values: workspace.floats(room * NEIGHBOURS * width),
    ...{ powers, items, mostChoices: MOST_CHOICES, steps: ordered ? STEPS : 0, most: NEIGHBOURS },
  };
  const sizes = new Int32Array(items);
  const [indices, values]: [Int32Array[], Float32Array[]] = [[], []];
  for (let first = 0; first < items; first += BATCH) {
    await run.tick(first / items);
    const starts = args.starts.subarray(first, first + BATCH + 1).map((start) => start - args.starts[first]);
    const bounds = groupChunks(starts, 8 * MOST_CHOICES, 2000, chunks).map((bound) => first + bound);
    workspace.run("findNeighbours", bounds, { ...args, first });
    const own = args.sizes.subarray(0, starts.length - 1);
    sizes.set(own, first);
    indices.push(closedUp(args.neighbours, own, 1));
    values.push(closedUp(args.values, own, width));
  }
  return {
    offsets: runningTotals(sizes),
    width,
    indices: concatenate(Int32Array, indices),
    values: concatenate(Float32Array, values),
  };
}

/** A copy of the used start of each item's room. */
function closedUp<T extends Int32Array | Float32Array>(rooms: T, sizes: Int32Array, width: number): T {
  let end = 0;
  for (let item = 0; item < sizes.length; item++)
    for (let k = item * NEIGHBOURS * width, last = k + sizes[item] * width; k < last; k++) rooms[end++] = rooms[k];
  return rooms.slice(0, end) as T;
}
