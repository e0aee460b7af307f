// Learns the scorer's weights by Adam (Kingma and Ba 2015), on the conditional logit of the held-out choices. The linear
// weights start at their priors and are drawn back to them, so a small log gets the priors and a large one its own.
// The constants here, in hold-out.ts and in choice-sets.ts were chosen on the sets of docs/results.md, mostly by inner
// splits of their training rows.
import type { Run } from "@ctxrec/core";
import { countTo } from "@ctxrec/data/internal";
import { evenChunks, type Workspace } from "@ctxrec/kernels";
import { paddedWidth, parameterCount, SCALING } from "@ctxrec/kernels/internal";
import { createRandom, deriveSeed, type Random } from "@ctxrec/stats";
import { sumOf } from "@ctxrec/stats/internal";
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

/** A batch is summed in this many parts, whatever the threads. */
const PARTS = 4;

/** Gathers choice sets, then learns from them. */
export class Learner {
  private readonly features: Feature[];
  private readonly layout: Layout;
  private readonly inputs: number;
  private readonly width: number;
  /** As the kernels of `assembly/ranker/learn-network.ts` take them. */
  private readonly sets: { x: Float32Array; starts: Int32Array; sizes: Int32Array };
  private readonly staged: Float32Array;
  private count = 0;

  constructor(
    private readonly workspace: Workspace,
    features: readonly (readonly Feature[])[],
    questions: number,
  ) {
    this.features = features.flat().filter(({ fixed }) => !fixed);
    const names = this.features.map(({ name }) => name);
    this.inputs = inputsFor(names);
    this.width = questions < LEAST_FOR_NETWORK ? 0 : WIDTH;
    this.layout = new Layout(features, names);
    const rows = paddedWidth(MOST_ROWS);
    this.staged = new Float32Array(rows * (this.layout.columns + 2));
    const x = workspace.floats(questions * rows * (this.inputs + 2));
    this.sets = { x, starts: workspace.ints(questions + 1), sizes: workspace.ints(questions) };
  }

  add(answers: readonly Answer[], { items, offsets, targets }: ChoiceSet): void {
    const { layout, staged, sets } = this;
    const learned = answers.map((answer, k) => (layout.features[k].some(({ fixed }) => !fixed) ? answer : undefined));
    const count = layout.fill(staged, learned, new Int32Array(items));
    const after = this.inputs * count;
    // Padding gets no chance of being chosen.
    staged.fill(-1e4, after, after + count).set(offsets, after);
    staged.fill(0, after + count, after + 2 * count).set(targets, after + count);
    sets.x.set(staged.subarray(0, after + 2 * count), sets.starts[this.count]);
    sets.sizes[this.count++] = items.length;
    sets.starts[this.count] = sets.starts[this.count - 1] + after + 2 * count;
  }

  private scale(scaling: Float32Array): void {
    const { workspace, sets, inputs } = this;
    const args = { ...sets, inputs, scaling: workspace.floats(scaling) };
    workspace.run("scaleSets", evenChunks(this.count, 10 * MOST_ROWS * inputs), args);
  }

  /** Centres and scales each input in place. A network cannot extrapolate, so later inputs are held to the range seen. */
  private standardise(): Float32Array {
    const { workspace, sets, features, inputs } = this;
    const floors = features.map(({ floor }) => floor);
    this.scale(plainScaling(floors, inputs));
    const out = workspace.doubles(4 * inputs);
    const size = sumOf(sets.sizes);
    workspace.run("inputMoments", evenChunks(inputs, 4 * size), { ...sets, sets: this.count, out });
    const scaling = plainScaling([], inputs).map((value, k) => (k === 3 ? 0 : value));
    for (let j = 0; j < features.length; j++) {
      const [least, most, sum, squares] = out.subarray(4 * j);
      const sd = Math.sqrt(Math.max(0, squares / size - (sum / size) ** 2));
      // Bounding the scale keeps a feature that is nearly always 0 from swamping the rest when it is not.
      const scale = 1 / Math.max(sd, (most - least) / 20, 1e-2);
      scaling.set(
        this.width > 0 ? [0, least, most, sum / size, scale] : [0, -Infinity, Infinity, sum / size, scale],
        SCALING * j,
      );
    }
    this.scale(scaling);
    for (const [j, floor = 0] of floors.entries()) scaling[SCALING * j] = floor;
    scaling[SCALING * features.length + 3] = -1;
    return scaling;
  }

  private initialise(scaling: Float32Array, share: number, random: Random) {
    const { inputs, width, features, workspace } = this;
    const linear = (inputs + 1) * width;
    const [priors, pulls, means, squares] = [0, 1, 2, 3].map(() => workspace.floats(parameterCount({ inputs, width })));
    pulls.fill(share * NETWORK_PULL);
    for (const [j, { prior }] of features.entries()) {
      const scale = scaling[SCALING * j + 4];
      priors[linear + j] = prior / scale;
      pulls[linear + j] = share * LINEAR_PULL * Math.max(1, scale ** 2);
    }
    const parameters = workspace.floats(priors);
    for (let k = 0; k < linear; k++) parameters[k] = random.normal() * (k < inputs * width ? inputs ** -0.5 : 0.1);
    return { parameters, priors, pulls, means, squares };
  }

  async learn(run: Run): Promise<Weights> {
    const { workspace, sets, count, features, inputs, width } = this;
    if (count < LEAST_FOR_LEARNING) return linearWeights(features);
    const random = createRandom(deriveSeed(run.seed, "scorer"));
    const scaling = this.standardise();
    const batch = Math.min(BATCH, count);
    const adam = this.initialise(scaling, batch / count, random);
    const { parameters } = adam;
    const stride = paddedWidth(parameters.length + 16);
    const [gradients, order, turns] = [workspace.floats(PARTS * stride), workspace.ints(batch), countTo(count)];
    const parts = Array.from({ length: PARTS + 1 }, (_, part) => Math.round((part * batch) / PARTS));
    const steps = Math.max(LEAST_STEPS, Math.ceil((EPOCHS * count) / batch));
    const ofSets = { ...sets, order, inputs, width, parameters, stride, gradients };
    const ofStep = { ...adam, gradients, stride, rows: PARTS, rate: 0 };
    for (let step = 1, next = 0; step <= steps; step++) {
      if (step % 64 === 0) await run.tick(step / steps);
      for (let k = 0; k < batch; k++, next = (next + 1) % count)
        order[k] = (next ? turns : random.shuffle(turns))[next];
      workspace.run("setGradients", parts, ofSets);
      ofStep.rate = (RATE * Math.min(1, 2 * (1 - step / steps)) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
      workspace.run("adamStep", [0, parameters.length], ofStep);
    }
    return { names: features.map(({ name }) => name), inputs, width, scaling, parameters: parameters.slice() };
  }
}
