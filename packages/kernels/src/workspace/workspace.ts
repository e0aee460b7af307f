import { compiled } from "../compile";
import { binary, PARAMETERS } from "../generated/fitting";
import { Arena } from "./arena";
import {
  type Arguments,
  argumentValues,
  type KernelName,
  type KernelSet,
  type Signature,
  signatureOf,
} from "./arguments";
import { type Board, type Kernel, MAX_CHUNKS, runChunks } from "./chunks";
import { type Stop, startHelper } from "./helpers";

/** The widest group that `solveGroups` takes. */
export const MAX_WIDTH = 512;

/** Each thread's private bytes: enough for `solveGroups` at its widest. */
const SCRATCH_BYTES = 4 * MAX_WIDTH * (9 * MAX_WIDTH + 160);

const HELPER_WAIT_MS = 10_000;

/** Memory that kernels can reach, and the threads that run them. */
export class Workspace extends Arena {
  private readonly modules: WebAssembly.Module[] = [];
  /** The kernels by name, and by the numbers under which threads know them. */
  private readonly known = new Map<string, { number: number; signature: Signature }>();
  private readonly numbered: Kernel[] = [];
  private readonly scratch = this.floats(SCRATCH_BYTES / 4).byteOffset;
  private readonly board: Board = {
    open: this.ints(1),
    unfinished: this.ints(1),
    failed: this.ints(1),
    helped: this.ints(1),
    bounds: this.ints(MAX_CHUNKS + 1),
    call: this.doubles(40),
  };
  private readonly helpers: Stop[] = [];
  private awaitsHelper = false;
  /** `column` and `table` fill the workspace up to this many bytes. */
  ceiling = Infinity;
  /** The arrays that they left outside, and whether kernels write to each. */
  private readonly outside = new WeakMap<object, boolean>();
  private hasOutside = false;

  constructor(maxPages: number) {
    super(maxPages);
    this.load({ binary, PARAMETERS });
  }

  /** Makes a set's kernels available to `run`. Helpers must be hired after it. */
  load(set: KernelSet): void {
    const module = compiled(set.binary);
    if (this.modules.includes(module)) return;
    this.modules.push(module);
    const { exports } = new WebAssembly.Instance(module, { env: { memory: this.memory } });
    for (const [name, kinds] of Object.entries(set.PARAMETERS))
      this.known.set(name, { number: this.numbered.push(exports[name] as Kernel) - 1, signature: signatureOf(kinds) });
  }

  /**
   * An array for kernels to read: a copy in the workspace while there is room below the ceiling. Past it, the array
   * itself, which `run` copies in for each call. So a job can be larger than WebAssembly's 4 GB, at some cost in time.
   */
  column<T extends Int32Array | Float32Array>(array: T): T {
    return this.top + array.byteLength <= this.ceiling ? this.copyOf(array) : this.leaveOutside(array, false);
  }

  /** The same for zeros that kernels write to, which `run` also copies back. */
  table(length: number): Float32Array {
    return this.top + 4 * length <= this.ceiling
      ? this.floats(length)
      : this.leaveOutside(new Float32Array(length), true);
  }

  isOutside(array: object): boolean {
    return this.outside.has(array);
  }

  private copyOf<T extends Int32Array | Float32Array>(array: T): T {
    return (array instanceof Int32Array ? this.ints(array) : this.floats(array)) as T;
  }

  private leaveOutside<T extends object>(array: T, written: boolean): T {
    this.outside.set(array, written);
    this.hasOutside = true;
    return array;
  }

  /** Starts helpers, until `dismiss`. With `awaited`, the first work that can be shared waits for one of them. */
  hire(count: number, awaited: boolean): void {
    const { modules, memory, board } = this;
    this.awaitsHelper = awaited;
    for (let k = 0; k < count; k++) {
      const scratch = this.floats(SCRATCH_BYTES / 4).byteOffset;
      this.helpers.push(startHelper({ modules, memory, names: [...this.known.keys()], board, scratch }));
    }
  }

  /** Stops the helpers. It gives how many chunks they took, and when they have let go of the memory. */
  dismiss(): { helped: number; ended: Promise<unknown> } {
    const ended = Promise.all(this.helpers.splice(0).map((stop) => stop()));
    return { helped: Atomics.exchange(this.board.helped, 0, 0), ended };
  }

  /** Runs a kernel over each chunk of `bounds`, on all threads, and returns when every chunk is done. */
  run<K extends KernelName>(name: K, bounds: readonly number[], args: Arguments<K>): void {
    if (!this.hasOutside) {
      this.call(name, bounds, args);
      return;
    }
    const free = this.mark();
    const arrays = Object.values(args).filter((value) => this.outside.has(value as object)) as Float32Array[];
    const copies = new Map<unknown, Float32Array>([...new Set(arrays)].map((array) => [array, this.copyOf(array)]));
    this.call(
      name,
      bounds,
      Object.fromEntries(Object.entries(args).map(([key, value]) => [key, copies.get(value) ?? value])),
    );
    for (const array of new Set(arrays)) if (this.outside.get(array)) array.set(copies.get(array) as Float32Array);
    free();
  }

  private call(name: KernelName, bounds: readonly number[], args: Readonly<Record<string, unknown>>): void {
    const kernel = this.known.get(name);
    if (!kernel) throw new TypeError(`this workspace was lent without the kernel ${name}`);
    const own = bounds.length > 2 ? [] : [bounds[0], bounds[1], 0, this.scratch];
    const values = argumentValues(name, kernel.signature, args, this.buffers, own);
    if (bounds.length > 2) this.share(name, kernel.number, bounds, values);
    else this.numbered[kernel.number](...values);
  }

  private share(name: KernelName, number: number, bounds: readonly number[], values: readonly number[]): void {
    const { open, unfinished, failed, call } = this.board;
    const chunks = bounds.length - 1;
    call.set([number, values.length, ...values]);
    this.board.bounds.set(bounds);
    Atomics.store(unfinished, 0, chunks);
    Atomics.store(open, 0, chunks);
    if (this.helpers.length > 0) Atomics.notify(open, 0);
    for (let ms = 0; this.awaitsHelper && ms < HELPER_WAIT_MS && Atomics.load(open, 0) === chunks; ms++)
      Atomics.wait(unfinished, 0, chunks, 1);
    this.awaitsHelper = false;
    runChunks(this.board, this.numbered, this.scratch, true);
    for (let spins = 0, left = Atomics.load(unfinished, 0); left > 0; left = Atomics.load(unfinished, 0)) {
      if (++spins > 20_000) Atomics.wait(unfinished, 0, left);
    }
    if (Atomics.exchange(failed, 0, 0)) throw new Error(`the kernel ${name} failed`);
  }
}
