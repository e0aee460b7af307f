import { compiled, PAGE, tooLarge } from "./compile";

type ArrayType = Int32ArrayConstructor | Float32ArrayConstructor | Float64ArrayConstructor;

/** The type and the length of each array, by name. */
type Layout = Readonly<Record<string, readonly [type: ArrayType, length: number]>>;

const ALIGNMENT = 64;

/**
 * Kernels with a memory of their own, which holds these zeroed arrays and is collected with them. Each array is followed
 * by spare bytes, so a kernel may finish its last vector.
 */
export function instantiate<const L extends Layout>(binary: string, layout: L, imports?: WebAssembly.Imports) {
  let end = 0;
  const placed = Object.entries(layout).map(([name, [Type, length]]) => {
    const start = end;
    end += ALIGNMENT * Math.ceil((Type.BYTES_PER_ELEMENT * length + 16) / ALIGNMENT);
    return { name, Type, start, length };
  });
  if (end >= 2 ** 32) throw tooLarge();
  const memory = new WebAssembly.Memory({ initial: Math.ceil(end / PAGE) });
  const arrays = placed.map(({ name, Type, start, length }) => [name, new Type(memory.buffer, start, length)]);
  const { exports } = new WebAssembly.Instance(compiled(binary), { ...imports, env: { memory } });
  return {
    arrays: Object.fromEntries(arrays) as { readonly [Name in keyof L]: L[Name][0]["prototype"] },
    kernels: exports as Readonly<Record<string, (...args: number[]) => number>>,
  };
}
