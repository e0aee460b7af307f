import { countTo, scatter } from "@ctxrec/data/internal";
import { groupChunks, type Workspace } from "@ctxrec/kernels";
import type { Design } from "../../design/design";
import { intercepts, SITUATION } from "../../terms/term";
import type { ContextVectors } from "./context-vectors";

/** For each situation, the sum of the vectors of its known contexts. */
export class Situations {
  private readonly workspace: Workspace;
  private readonly chunks: number[];
  private readonly runs: { offsets: Int32Array; addresses: Int32Array; width: number };

  constructor(design: Design, contexts: readonly ContextVectors[], width: number) {
    const { workspace } = design;
    const margin = design.margins.of(intercepts(SITUATION));
    const { codes, count } = margin.codingOf([SITUATION]);
    const examples = scatter(countTo(codes.length), codes, new Int32Array(count));
    const columns = contexts.map(({ name }) => margin.codingOf([name]).codes);
    const offsets = workspace.ints(count + 1);
    const addresses = new Int32Array(count * contexts.length);
    for (let situation = 0, end = 0; situation < count; situation++) {
      for (let k = 0; k < contexts.length; k++) {
        const value = columns[k][examples[situation]];
        if (value >= 0) addresses[end++] = contexts[k].vectors.draws.data.byteOffset + 4 * width * value;
      }
      offsets[situation + 1] = end;
    }
    this.workspace = workspace;
    this.chunks = groupChunks(offsets, width, 4 * width);
    this.runs = { offsets, addresses: workspace.ints(addresses.subarray(0, offsets[count])), width };
  }

  /** The sums of the latest draws, in new memory. */
  sums(): Float32Array {
    const { workspace, chunks, runs } = this;
    const out = workspace.floats((runs.offsets.length - 1) * runs.width);
    workspace.run("sumRows", chunks, { ...runs, out });
    return out;
  }
}
