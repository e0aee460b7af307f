import { compiled, PAGE } from "../compile";
import { binary } from "../generated/fitting";
import { askForWasm, tooLarge } from "../refusals";
import type { Kernel } from "./chunks";

export const MAX_PAGES = 65_536;
const CACHE_LINE = 64;

/** An arena has run out of the room that it reserved, and a larger one may do. */
export class Outgrown extends Error {}

/** Hands out zeroed arrays of shared WebAssembly memory. Shared memory never moves, so they stay valid as it grows. */
export class Arena {
  readonly maxPages: number;
  protected readonly memory: WebAssembly.Memory;
  private readonly kernels: Record<string, Kernel>;
  private buffer: ArrayBuffer;
  /** The memory has a new buffer each time it grows, and earlier arrays keep theirs. */
  protected readonly buffers = new Set<ArrayBufferLike>();
  /** Address 0 stands for "absent", and the table of `assembly/lib/normal.ts` follows it. */
  protected top = CACHE_LINE + 4 * 4096;
  /** Memory above this has never been used, and is zero already. */
  private touched = 0;

  constructor(maxPages: number) {
    this.maxPages = maxPages;
    this.memory = askForWasm(() => new WebAssembly.Memory({ initial: 16, maximum: maxPages, shared: true }));
    const { exports } = new WebAssembly.Instance(compiled(binary), { env: { memory: this.memory } });
    this.kernels = exports as Record<string, Kernel>;
    this.buffer = this.memory.buffer;
    this.kernels.tabulateNormals(0, 0, 0, 0);
  }

  /** Every array is followed by at least 16 spare bytes, so a kernel may finish its last vector. */
  private take(bytes: number, filled: boolean): number {
    const start = this.top;
    const end = start + Math.ceil((bytes + 16) / CACHE_LINE) * CACHE_LINE;
    if (end >= MAX_PAGES * PAGE) throw tooLarge();
    if (end > this.maxPages * PAGE) throw new Outgrown();
    const pages = this.buffer.byteLength / PAGE;
    if (end > pages * PAGE) {
      const wanted = Math.min(this.maxPages, Math.max(Math.ceil(end / PAGE), 2 * pages));
      askForWasm(() => this.memory.grow(wanted - pages));
      this.buffer = this.memory.buffer;
    }
    const blank = filled ? start + bytes : start;
    if (blank < this.touched) this.kernels.clear(blank, Math.min(end, this.touched), 0, 0);
    this.top = end;
    this.touched = Math.max(this.touched, end);
    return start;
  }

  private array<T extends Float32Array | Float64Array | Int32Array>(
    Type: { new (buffer: ArrayBuffer, start: number, length: number): T; BYTES_PER_ELEMENT: number },
    contents: number | ArrayLike<number>,
  ): T {
    const length = typeof contents === "number" ? contents : contents.length;
    const start = this.take(length * Type.BYTES_PER_ELEMENT, typeof contents !== "number");
    this.buffers.add(this.buffer);
    const array = new Type(this.buffer, start, length);
    if (typeof contents !== "number") array.set(contents);
    return array;
  }

  /** A length gives zeros; an array gives a copy. */
  floats(contents: number | ArrayLike<number>): Float32Array {
    return this.array<Float32Array>(Float32Array, contents);
  }

  doubles(contents: number | ArrayLike<number>): Float64Array {
    return this.array<Float64Array>(Float64Array, contents);
  }

  ints(contents: number | ArrayLike<number>): Int32Array {
    return this.array<Int32Array>(Int32Array, contents);
  }

  /** Zeroes an array, as far as the end of its last vector. */
  clear({ byteOffset, byteLength }: Float32Array): void {
    this.kernels.clear(byteOffset, byteOffset + 16 * Math.ceil(byteLength / 16), 0, 0);
  }

  /** Returns a function that frees everything taken since this call. */
  mark(): () => void {
    const { top } = this;
    return () => {
      this.top = top;
    };
  }

  get bytesTouched(): number {
    return this.touched;
  }
}
