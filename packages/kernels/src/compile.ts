const modules = new Map<string, WebAssembly.Module>();

/** Compiles an embedded binary on its first use. */
export function compiled(base64: string): WebAssembly.Module {
  let module = modules.get(base64);
  if (!module) {
    const text = atob(base64);
    module = new WebAssembly.Module(new Uint8Array(text.length).map((_, k) => text.charCodeAt(k)));
    modules.set(base64, module);
  }
  return module;
}

export const PAGE = 65_536;

/** Named as @ctxrec/data names it, so that the message is shown without a stack trace. */
export const tooLarge = (): Error =>
  Object.assign(new RangeError("this fit needs more than WebAssembly's 4 GB: use fewer ratings, factors or contexts"), {
    name: "InputError",
  });

/** Kernels take rows whose width is a multiple of eight. Fill the rest with zeros. */
export const paddedWidth = (width: number): number => Math.ceil(width / 8) * 8;
