import { compiled, PAGE } from "./compile";
import { askForWasm, tooLarge } from "./refusals";

type ArrayType = Int32ArrayConstructor | Float32ArrayConstructor | Float64ArrayConstructor;

/** The type and the length of each array, by name. */
type Layout = Readonly<Record<string, readonly [type: ArrayType, length: number]>>;

const ALIGNMENT = 64;

/** Chromium has room for only about 125 memories, so small layouts follow each other in one until it is full. */
const SHARED_BYTES = 1 << 24;
let open: { memory: WebAssembly.Memory; top: number } | undefined;

function create(bytes: number): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE);
  return askForWasm(() => new WebAssembly.Memory({ initial: pages, maximum: pages }));
}

/** Bytes that were never used. They are collected with the last array or instance on their memory. */
function reserve(bytes: number): { memory: WebAssembly.Memory; base: number } {
  if (bytes >= 2 ** 32) throw tooLarge();
  if (bytes > SHARED_BYTES / 4) return { memory: create(bytes), base: 0 };
  if (!open || open.top + bytes > SHARED_BYTES) open = { memory: create(SHARED_BYTES), top: 0 };
  open.top += bytes;
  return { memory: open.memory, base: open.top - bytes };
}

/** Kernels for one thread, with these zeroed arrays. Spare bytes follow each, so a kernel may finish its last vector. */
export function instantiate<const L extends Layout>(binary: string, layout: L, imports?: WebAssembly.Imports) {
  let end = 0;
  const placed = Object.entries(layout).map(([name, [Type, length]]) => {
    const start = end;
    end += ALIGNMENT * Math.ceil((Type.BYTES_PER_ELEMENT * length + 16) / ALIGNMENT);
    return { name, Type, start, length };
  });
  const { memory, base } = reserve(end);
  const arrays = placed.map(({ name, Type, start, length }) => [name, new Type(memory.buffer, base + start, length)]);
  const { exports } = new WebAssembly.Instance(compiled(binary), { ...imports, env: { memory } });
  return {
    arrays: Object.fromEntries(arrays) as { readonly [Name in keyof L]: L[Name][0]["prototype"] },
    kernels: exports as Readonly<Record<string, (...args: number[]) => number>>,
  };
}
