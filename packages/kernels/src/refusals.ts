/** Named as @ctxrec/data names it, so that the message is shown without a stack trace. */
const inputError = (message: string, options?: ErrorOptions) =>
  Object.assign(new Error(message, options), { name: "InputError" });

export function tooLarge(bytes?: number): Error {
  const need = bytes ? `about ${(bytes / 1e9).toFixed(1)} GB, which is more` : "more";
  return inputError(`this fit needs ${need} than WebAssembly's 4 GB: use fewer ratings, factors or contexts`);
}

/** The memory of the machine, or of its container. A page cannot tell. */
function memoryLimit(): number {
  const os = globalThis.process?.getBuiltinModule?.("node:os");
  return os ? Math.min(os.totalmem(), process.constrainedMemory() || Infinity) : Infinity;
}

/** The system would kill the process without a word, and only after minutes. */
export function checkMemory(bytes: number): void {
  const limit = bytes > 1e8 ? memoryLimit() : Infinity;
  if (bytes <= limit) return;
  const [need, have] = [bytes, limit].map((own) => (own / 1e9).toFixed(1));
  throw inputError(
    `this fit needs at least ${need} GB of memory, and there is ${have} GB: use fewer ratings or factors`,
  );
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
