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

/**
 * The kernels of `assembly/network.ts` on `room` numbers of input. Each call takes the columns that start at `x[start]`,
 * of `count` rows each: a multiple of 8, and at most `rows`.
 */
export function createNetwork(shape: NetworkShape, rows: number, room: number) {
  const { inputs, width } = shape;
  const { arrays, kernels } = instantiate(binary, {
    x: [Float32Array, room],
    scaling: [Float32Array, SCALING * inputs],
    parameters: [Float32Array, parameterCount(shape)],
    gradient: [Float32Array, parameterCount(shape)],
    hidden: [Float32Array, rows * width],
    scores: [Float32Array, rows],
  });
  const [x, scaling, parameters, gradient, hidden, scores] = Object.values(arrays).map((array) => array.byteOffset);
  return {
    ...arrays,
    scale: (start: number, count: number): void => void kernels.scaleInputs(x + 4 * start, inputs, count, scaling),
    forward: (start: number, count: number): void =>
      void kernels.forward(x + 4 * start, inputs, count, width, parameters, hidden, scores),
    backward: (start: number, count: number): void =>
      void kernels.backward(x + 4 * start, inputs, count, width, parameters, hidden, scores, gradient),
  };
}

export type Network = ReturnType<typeof createNetwork>;
