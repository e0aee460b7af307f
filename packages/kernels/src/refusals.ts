/** Named as @ctxrec/data names it, so that the message is shown without a stack trace. */
const inputError = (message: string, options?: ErrorOptions) =>
  Object.assign(new Error(message, options), { name: "InputError" });

export function tooLarge(bytes?: number): Error {
  const need = bytes ? `about ${(bytes / 1e9).toFixed(1)} GB, which is more` : "more";
  return inputError(`this fit needs ${need} than WebAssembly's 4 GB: use fewer ratings, factors or contexts`);
}

/** Node's flag that trades 10 GB of guard pages around each WebAssembly memory for a check on each access. */
export const NO_GUARD_PAGES = "--disable-wasm-trap-handler";

/** Why this process could not compile sound WebAssembly, or give it memory, from what the attempt threw. */
export function wasmRefusal(cause: unknown): Error {
  const message =
    cause instanceof RangeError
      ? "there is no memory or address space left for WebAssembly. Under a limit such as ulimit -v, raise it, or set " +
        `NODE_OPTIONS=${NO_GUARD_PAGES}, without which Node reserves 10 GB of addresses for each WebAssembly memory`
      : `ctxrec needs WebAssembly with SIMD, which cannot be compiled here (${(cause as Error).message}). ` +
        "Run Node without --jitless; in a page, allow 'wasm-unsafe-eval' in the Content-Security-Policy";
  return inputError(message, { cause });
}

export function askForWasm<T>(ask: () => T): T {
  try {
    return ask();
  } catch (error) {
    throw wasmRefusal(error);
  }
}
