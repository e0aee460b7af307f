import { askForWasm } from "./refusals";

const modules = new Map<string, WebAssembly.Module>();

/** Compiles an embedded binary on its first use. */
export function compiled(base64: string): WebAssembly.Module {
  let module = modules.get(base64);
  if (!module) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length).map((_, k) => text.charCodeAt(k));
    module = askForWasm(() => new WebAssembly.Module(bytes));
    modules.set(base64, module);
  }
  return module;
}

export const PAGE = 65_536;

/** Kernels take rows whose width is a multiple of eight. Fill the rest with zeros. */
export const paddedWidth = (width: number): number => Math.ceil(width / 8) * 8;
