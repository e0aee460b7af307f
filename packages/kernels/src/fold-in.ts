import { binary } from "./generated/fold-in";
import { instantiate } from "./private-memory";

/** The kernel of `assembly/fold-in.ts`, for a member with up to `room` partners. `width` is a multiple of 8. */
export function createFoldIn(precision: Float32Array, width: number, room: number) {
  const { arrays, kernels } = instantiate(binary, {
    scratch: [Float32Array, 4 * width],
    offsets: [Int32Array, 2],
    indices: [Int32Array, room],
    weights: [Float32Array, room],
    partners: [Float32Array, room * width],
    precision: [Float32Array, width ** 2],
    preconditioner: [Float32Array, width ** 2],
    factors: [Float32Array, width],
  });
  const addresses = Object.values(arrays).map(({ byteOffset }) => byteOffset);
  arrays.precision.set(precision);
  for (let k = 0; k < room; k++) arrays.indices[k] = k;
  for (let k = 0; k < width; k++) arrays.preconditioner[k * width + k] = 1;
  return {
    room,
    /** Write the partners' rows here, and their weights. */
    partners: arrays.partners,
    weights: arrays.weights,
    /** The factors for the first `count` partners, with this ridge for each. */
    solve(count: number, ridge: number): Float32Array {
      arrays.offsets[1] = count;
      kernels.foldIn(...addresses, width, ridge);
      return arrays.factors.slice();
    },
  };
}

export type FoldIn = ReturnType<typeof createFoldIn>;
