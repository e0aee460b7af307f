import { binary } from "./generated/votes";
import { instantiate } from "./private-memory";

/** The bins of `assembly/lib/largest.ts`. */
const BINS = 384;

/** The kernels of `assembly/votes.ts`, for catalogues of up to `room` items. */
export function createVotes(room: number) {
  const { arrays, kernels } = instantiate(binary, {
    items: [Int32Array, room],
    scores: [Float32Array, room + 16],
    met: [Int32Array, room],
    votes: [Float32Array, room],
    voted: [Int32Array, room + 1],
    bins: [Int32Array, BINS],
  });
  const [items, scores, met, votes, voted, bins] = Object.values(arrays).map(({ byteOffset }) => byteOffset);
  const { addVotes, rankVotes } = kernels;
  let size = 0;
  return {
    room,
    items: arrays.items,
    scores: arrays.scores,
    met: arrays.met,
    /** Adds the votes of the first `count` of `items`, by their `scores`. `weight` is above 0. */
    add(count: number, weight: number, slight: number, catalogue: number): void {
      size = addVotes(items, scores, count, weight, slight, catalogue, met, votes, voted, size);
    },
    /** Leaves the voted items in `items`, from about the most votes down, and returns their number. It starts afresh. */
    rank(): number {
      const count = size;
      rankVotes(votes, voted, count, scores, bins, items);
      size = 0;
      return count;
    },
  };
}

export type Votes = ReturnType<typeof createVotes>;
