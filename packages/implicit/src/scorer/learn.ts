// Learns the scorer's weights by Adam (Kingma and Ba 2015), on the conditional logit of the held-out choices. The linear
// weights start at their priors and are drawn back to them, so a small log gets the priors and a large one its own.
// The constants here, in hold-out.ts and in choice-sets.ts were chosen on the sets of docs/results.md, mostly by inner
// splits of their training rows.
import type { Run } from "@ctxrec/core";
import { createNetwork, type Network, paddedWidth, SCALING } from "@ctxrec/kernels/internal";
import { createRandom, deriveSeed, type Random } from "@ctxrec/stats";
import type { Answer, Feature } from "../signals/signal";
import { type ChoiceSet, MOST_ROWS } from "./choice-sets";
import { inputsFor, Layout, linearWeights, plainScaling, type Weights } from "./scorer";

const WIDTH = 24;
/** With fewer questions than this the scorer is linear, and with fewer than that it keeps the priors. */
const [LEAST_FOR_NETWORK, LEAST_FOR_LEARNING] = [300, 20];
const BATCH = 32;
const EPOCHS = 6;
const LEAST_STEPS = 300;
const RATE = 0.008;
/** The precisions of normal priors: on a linear weight around its own prior, and on the network's weights around 0. */
const LINEAR_PULL = 2;
const NETWORK_PULL = 25;

/** Gathers choice sets, then learns from them. */
export class Learner {
  private readonly features: Feature[];
  private readonly layout: Layout;
  private readonly network: Network;
  private readonly inputs: number;
  private readonly width: number;
  private readonly sets: { start: number; count: number; rows: number }[] = [];
  private end = 0;

  constructor(features: readonly (readonly Feature[])[], questions: number) {
    this.features = features.flat().filter(({ fixed }) => !fixed);
    const names = this.features.map(({ name }) => name);
    this.inputs = inputsFor(names);
    this.width = questions < LEAST_FOR_NETWORK ? 0 : WIDTH;
    this.layout = new Layout(features, names);
    const rows = paddedWidth(MOST_ROWS);
    const room = rows * (questions * (this.inputs + 2) + this.layout.columns);
    this.network = createNetwork({ inputs: this.inputs, width: this.width }, rows, room);
    this.network.scaling.set(
      plainScaling(
        this.features.map(({ floor }) => floor),
        this.inputs,
      ),
    );
  }

  add(answers: readonly Answer[], { items, offsets, targets }: ChoiceSet): void {
    const { network, layout, inputs, end: start } = this;
    const count = paddedWidth(items.length);
    const views = layout.viewsOf(network.x, start, count);
    const asked = new Int32Array(items);
    for (const [signal, answer] of answers.entries())
      if (layout.features[signal].some(({ fixed }) => !fixed)) answer.fill(asked, views[signal]);
    network.scale(start, count);
    const after = start + inputs * count;
    network.x.fill(0, after, start + Math.max(inputs + 2, layout.columns) * count);
    // Padding gets no chance of being chosen.
    network.x.fill(-1e4, after, after + count).set(offsets, after);
    network.x.set(targets, after + count);
    this.sets.push({ start, count, rows: items.length });
    this.end = after + 2 * count;
  }

  /** Centres and scales each input in place. A network cannot extrapolate, so later inputs are held to the range seen. */
  private standardise(): Float32Array {
    const { network, sets, features, inputs } = this;
    const { x } = network;
    const scaling = plainScaling([], inputs).map((value, k) => (k === 3 ? 0 : value));
    for (let j = 0; j < features.length; j++) {
      let [least, most, sum, squares, size] = [Infinity, -Infinity, 0, 0, 0];
      for (const { start, count, rows } of sets) {
        for (let at = start + j * count, end = at + rows; at < end; at++) {
          const value = x[at];
          if (value < least) least = value;
          if (value > most) most = value;
          sum += value;
          squares += value * value;
        }
        size += rows;
      }
      const sd = Math.sqrt(Math.max(0, squares / size - (sum / size) ** 2));
      // Bounding the scale keeps a feature that is nearly always 0 from swamping the rest when it is not.
      const scale = 1 / Math.max(sd, (most - least) / 20, 1e-2);
      scaling.set(
        this.width > 0 ? [0, least, most, sum / size, scale] : [0, -Infinity, Infinity, sum / size, scale],
        SCALING * j,
      );
    }
    network.scaling.set(scaling);
    for (const { start, count } of sets) network.scale(start, count);
    for (const [j, { floor = 0 }] of features.entries()) scaling[SCALING * j] = floor;
    scaling[SCALING * features.length + 3] = -1;
    return scaling;
  }

  private initialise(scaling: Float32Array, random: Random): { priors: Float32Array; pulls: Float32Array } {
    const { inputs, width, features, network } = this;
    const linear = (inputs + 1) * width;
    const priors = new Float32Array(network.parameters.length);
    const pulls = new Float32Array(priors.length).fill(NETWORK_PULL);
    for (const [j, { prior }] of features.entries()) {
      const scale = scaling[SCALING * j + 4];
      priors[linear + j] = prior / scale;
      pulls[linear + j] = LINEAR_PULL * Math.max(1, scale ** 2);
    }
    network.parameters.set(priors);
    for (let k = 0; k < linear; k++)
      network.parameters[k] = random.normal() * (k < inputs * width ? inputs ** -0.5 : 0.1);
    return { priors, pulls };
  }

  async learn(run: Run): Promise<Weights> {
    const { network, sets, features, inputs, width } = this;
    if (sets.length < LEAST_FOR_LEARNING) return linearWeights(features);
    const { parameters, gradient } = network;
    const random = createRandom(deriveSeed(run.seed, "scorer"));
    const scaling = this.standardise();
    const { priors, pulls } = this.initialise(scaling, random);
    const [mean, square] = [new Float32Array(parameters.length), new Float32Array(parameters.length)];
    const batch = Math.min(BATCH, sets.length);
    const steps = Math.max(LEAST_STEPS, Math.ceil((EPOCHS * sets.length) / batch));
    const share = batch / sets.length;
    for (let step = 1, next = 0; step <= steps; step++) {
      if (step % 64 === 0) await run.tick(step / steps);
      gradient.fill(0);
      for (let k = 0; k < batch; k++, next = (next + 1) % sets.length) {
        if (next === 0) random.shuffle(sets);
        network.forward(sets[next].start, sets[next].count);
        network.backward(sets[next].start, sets[next].count);
      }
      const rate = (RATE * Math.min(1, 2 * (1 - step / steps)) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
      for (let k = 0; k < parameters.length; k++) {
        const slope = gradient[k] + share * pulls[k] * (parameters[k] - priors[k]);
        mean[k] += 0.1 * (slope - mean[k]);
        square[k] += 0.01 * (slope * slope - square[k]);
        const value = parameters[k] - (rate * mean[k]) / (Math.sqrt(square[k]) + 1e-6);
        // A weight that is left to shrink would reach the denormal numbers, on which arithmetic is very slow.
        parameters[k] = value * priors[k] < 0 || Math.abs(value) < 1e-12 ? 0 : value;
      }
    }
    return { names: features.map(({ name }) => name), inputs, width, scaling, parameters: parameters.slice() };
  }
}
