import { askForWasm } from "./refusals";

const modules = new Map<string, WebAssembly.Module>();

const digitOf = (code: number) => (code & 15) + 9 * (code >> 6);

/** Compiles an embedded binary on its first use. */
export function compiled(hex: string): WebAssembly.Module {
  let module = modules.get(hex);
  if (!module) {
    const bytes = new Uint8Array(hex.length / 2);
    for (let k = 0; k < bytes.length; k++)
      bytes[k] = 16 * digitOf(hex.charCodeAt(2 * k)) + digitOf(hex.charCodeAt(2 * k + 1));
    module = askForWasm(() => new WebAssembly.Module(bytes));
    modules.set(hex, module);
  }
  return module;
}

export const PAGE = 65_536;

/** Kernels take rows whose width is a multiple of eight. Fill the rest with zeros. */
export const paddedWidth = (width: number): number => Math.ceil(width / 8) * 8;
