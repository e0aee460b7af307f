import { binary } from "./generated/network";
import { instantiate } from "./private-memory";

/** The numbers that `scaling` has for each input: floor, least, most, centre and scale. */
export const SCALING = 5;

export interface NetworkShape {
  /** A multiple of 4. */
  readonly inputs: number;
  /** The hidden units, a multiple of 8. With none the network is linear. */
  readonly width: number;
}

export const parameterCount = ({ inputs, width }: NetworkShape): number => inputs * width + width + inputs;

/** The kernel of `assembly/network.ts`, for up to `rows` items, whose `columns` stand one after the other in `x`. */
export function createNetwork(shape: NetworkShape, rows: number, columns: number) {
  const { inputs, width } = shape;
  const { arrays, kernels } = instantiate(binary, {
    x: [Float32Array, rows * columns],
    scaling: [Float32Array, SCALING * inputs],
    parameters: [Float32Array, parameterCount(shape)],
    hidden: [Float32Array, rows * width],
    scores: [Float32Array, rows],
  });
  const [x, scaling, parameters, hidden, scores] = Object.values(arrays).map((array) => array.byteOffset);
  return {
    ...arrays,
    /** Scales the inputs in place, and scores them. Each column has `count` rows, a multiple of 8. */
    score: (count: number): void => void kernels.score(x, inputs, count, scaling, width, parameters, hidden, scores),
  };
}

export type Network = ReturnType<typeof createNetwork>;
