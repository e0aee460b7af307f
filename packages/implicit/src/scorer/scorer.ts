import {
  createNetwork,
  type Network,
  type NetworkShape,
  paddedWidth,
  parameterCount,
  SCALING,
} from "@ctxrec/kernels/internal";
import { ensure } from "@ctxrec/stats/internal";
import type { Answer, Feature } from "../signals/signal";

/** What turns an item's features into its relevance: `assembly/lib/network.ts` in @ctxrec/kernels has the equation. */
export type Weights = NetworkShape & {
  /** The features that it reads. The input after them is always 1, and any further ones are padding. */
  readonly names: readonly string[];
  readonly scaling: Float32Array;
  readonly parameters: Float32Array;
};

export const BATCH = 256;

export const inputsFor = (names: readonly string[]): number => 4 * Math.ceil((names.length + 1) / 4);

/** A scaling that takes logs where a feature has a floor, and does nothing else. */
export function plainScaling(floors: readonly (number | undefined)[], inputs: number): Float32Array {
  const scaling = new Float32Array(SCALING * inputs);
  for (let j = 0; j < inputs; j++)
    scaling.set([floors[j] ?? 0, -Infinity, Infinity, j === floors.length ? -1 : 0, 1], SCALING * j);
  return scaling;
}

export function linearWeights(features: readonly Pick<Feature, "name" | "prior" | "floor">[]): Weights {
  const names = features.map(({ name }) => name);
  const inputs = inputsFor(names);
  const parameters = new Float32Array(inputs);
  parameters.set(features.map(({ prior }) => prior));
  return {
    names,
    inputs,
    width: 0,
    scaling: plainScaling(
      features.map(({ floor }) => floor),
      inputs,
    ),
    parameters,
  };
}

export function checkWeights(weights: Weights): void {
  const { names, inputs, width, scaling, parameters } = weights;
  const shaped = inputs === inputsFor(names) && width >= 0 && width % 8 === 0 && scaling.length === SCALING * inputs;
  ensure(shaped && parameters.length === parameterCount(weights) && parameters.every(Number.isFinite), "its weights");
}

/** Has the signals write some items' features into columns. */
export class Layout {
  /** For each signal, each feature's input. Those that the network does not read follow its inputs. */
  readonly places: number[][];
  readonly columns: number;
  private readonly views: Float32Array[][][] = [];

  constructor(
    readonly features: readonly (readonly Feature[])[],
    names: readonly string[],
  ) {
    let spare = inputsFor(names);
    this.places = features.map((own) => own.map(({ name }) => (names.includes(name) ? names.indexOf(name) : spare++)));
    this.columns = spare;
  }

  /** Writes the columns to the start of `x`, which is the same array each time, and gives their padded length. */
  fill(x: Float32Array, answers: readonly (Answer | undefined)[], items: Int32Array): number {
    const count = paddedWidth(items.length);
    this.views[count] ??= this.places.map((own) => own.map((place) => x.subarray(place * count, (place + 1) * count)));
    x.fill(0, 0, count * this.columns);
    for (let signal = 0; signal < answers.length; signal++) answers[signal]?.fill(items, this.views[count][signal]);
    return count;
  }
}

export class Scorer {
  private readonly layout: Layout;
  private readonly network: Network;
  /** The inputs of the features that keep their priors, with those. */
  private readonly fixed: (readonly [place: number, weight: number])[];

  constructor(
    readonly weights: Weights,
    features: readonly (readonly Feature[])[],
  ) {
    const layout = new Layout(features, weights.names);
    this.layout = layout;
    this.network = createNetwork(weights, BATCH, layout.columns);
    this.network.scaling.set(weights.scaling);
    this.network.parameters.set(weights.parameters);
    this.fixed = features.flatMap((own, signal) =>
      own.flatMap(({ fixed, prior }, k) => (fixed ? [[layout.places[signal][k], prior] as const] : [])),
    );
  }

  /** Leaves the scaled inputs, the activations and the scores of at most one batch in the network. Gives the columns' length. */
  private run(answers: readonly (Answer | undefined)[], items: Int32Array): number {
    const { network, layout } = this;
    const { x, scores } = network;
    const count = layout.fill(x, answers, items);
    network.score(count);
    for (const [place, weight] of this.fixed)
      for (let row = 0; row < items.length; row++) scores[row] += weight * x[place * count + row];
    return count;
  }

  /** For at most `BATCH` items. The next call overwrites the scores. */
  score(answers: readonly (Answer | undefined)[], items: Int32Array): Float32Array {
    this.run(answers, items);
    return this.network.scores.subarray(0, items.length);
  }

  /** The score's slope in one input, where the units with a positive `activation` are on. */
  private slopeOf(place: number, activations: Float32Array): number {
    const { inputs, width, parameters } = this.weights;
    if (place >= inputs) return this.fixed.find(([own]) => own === place)?.[1] ?? 0;
    let slope = parameters[(inputs + 1) * width + place];
    for (let unit = 0; unit < width; unit++)
      if (activations[unit] > 0) slope += parameters[place * width + unit] * parameters[inputs * width + unit];
    return slope;
  }

  /** Each learned feature's slope where all the inputs are at their centres, and so only the constant one reaches the units. */
  typicalSlopes(): [name: string, slope: number][] {
    const { names, width, parameters } = this.weights;
    const activations = parameters.subarray(names.length * width);
    return names.map((name, place) => [name, this.slopeOf(place, activations)]);
  }

  /**
   * What each feature adds to the first item's score: its slope there, times how far it is from its mean over the other
   * items, or from 0 if there are none. The network is linear around any one item, so the slopes are exact.
   */
  contributions(answers: readonly Answer[], items: Int32Array): number[][] {
    const count = this.run(answers, items);
    const { x, hidden } = this.network;
    return this.layout.places.map((own) =>
      own.map((place) => {
        const others = x.subarray(place * count + 1, place * count + items.length);
        return (
          this.slopeOf(place, hidden) *
          (x[place * count] - (others.reduce((sum, value) => sum + value, 0) / others.length || 0))
        );
      }),
    );
  }
}
