import { Arena } from "./arena";
import { type Board, MAX_CHUNKS, runChunks } from "./chunks";

import { PARAMETERS } from "./generated/fitting";
import { availableThreads, startHelper } from "./helpers";

export type KernelName = keyof typeof PARAMETERS;

/** A kernel's parameters by name. Arrays must come from the same workspace. What is left out is 0, or absent. */
export type Arguments<K extends KernelName> = {
  readonly [P in (typeof PARAMETERS)[K][number]]?: number | Float32Array | Float64Array | Int32Array | null;
};

const NAMES = Object.keys(PARAMETERS) as KernelName[];

/** The widest group that `solveGroups` takes. */
export const MAX_WIDTH = 512;

/** Each thread's private bytes: enough for `solveGroups` at its widest. */
const SCRATCH_BYTES = 4 * MAX_WIDTH * (9 * MAX_WIDTH + 160);

/** Memory that kernels can reach, and the threads that run them. */
export class Workspace extends Arena {
  private readonly numbered = NAMES.map((name) => this.kernels[name]);
  private readonly scratch = this.floats(SCRATCH_BYTES / 4).byteOffset;
  private readonly board: Board = {
    open: this.ints(1),
    unfinished: this.ints(1),
    failed: this.ints(1),
    bounds: this.ints(MAX_CHUNKS + 1),
    call: this.doubles(32),
  };
  private readonly helpers: (() => void)[] = [];

  /** Starts helpers, until `dismiss`. */
  hire(count: number): void {
    const { module, memory, board } = this;
    for (let k = 0; k < count; k++) {
      const scratch = this.floats(SCRATCH_BYTES / 4).byteOffset;
      this.helpers.push(startHelper({ module, memory, names: NAMES, board, scratch }));
    }
  }

  dismiss(): void {
    for (const stop of this.helpers.splice(0)) stop();
  }

  /** Runs a kernel over each chunk of `bounds`, on all threads, and returns when every chunk is done. */
  run<K extends KernelName>(name: K, bounds: readonly number[], args: Arguments<K>): void {
    const values = [bounds[0], bounds[1], 0, this.scratch];
    for (const parameter of PARAMETERS[name] as readonly (keyof Arguments<K>)[]) {
      const value = args[parameter] ?? 0;
      values.push(typeof value === "number" ? value : value.byteOffset);
    }
    if (bounds.length === 2) this.kernels[name](...values);
    else this.share(name, bounds, values.slice(4));
  }

  private share(name: KernelName, bounds: readonly number[], values: readonly number[]): void {
    const { open, unfinished, failed, call } = this.board;
    const chunks = bounds.length - 1;
    call.set([NAMES.indexOf(name), values.length, ...values]);
    this.board.bounds.set(bounds);
    Atomics.store(unfinished, 0, chunks);
    Atomics.store(open, 0, chunks);
    if (this.helpers.length > 0) Atomics.notify(open, 0);
    runChunks(this.board, this.numbered, this.scratch, true);
    for (let spins = 0, left = Atomics.load(unfinished, 0); left > 0; left = Atomics.load(unfinished, 0)) {
      if (++spins > 20_000) Atomics.wait(unfinished, 0, left);
    }
    if (Atomics.exchange(failed, 0, 0)) throw new Error(`the kernel ${name} failed`);
  }
}

/** A helper takes about 40 ms to start, which is about this many operations. */
const WORK_PER_THREAD = 2e8;
const MOST_THREADS = 16;
const KEPT_BYTES = 64 << 20;

/** The collector does not feel shared memory, so a run of small fits reuses one workspace instead of leaving many. */
let spare: Workspace | undefined;

/**
 * Lends a workspace to a job of about `work` arithmetic operations, with as many of `threads` as that is worth.
 * Its arrays die with the job, so copy out what is kept.
 */
export async function withWorkspace<T>(
  { threads, work }: { threads: number; work: number },
  job: (workspace: Workspace) => T | Promise<T>,
): Promise<T> {
  const workspace = spare ?? new Workspace();
  spare = undefined;
  const free = workspace.mark();
  const helpers = Math.min(threads, availableThreads(), MOST_THREADS, Math.floor(work / WORK_PER_THREAD)) - 1;
  workspace.hire(helpers);
  try {
    return await job(workspace);
  } finally {
    workspace.dismiss();
    free();
    // A helper that is being stopped could still claim a chunk, and die holding it.
    if (helpers <= 0 && workspace.bytesTouched <= KEPT_BYTES) spare = workspace;
  }
}
