import { type Board, type Kernel, runChunks } from "./chunks";

export interface Assignment {
  readonly modules: readonly WebAssembly.Module[];
  readonly memory: WebAssembly.Memory;
  readonly names: readonly string[];
  readonly board: Board;
  readonly scratch: number;
}

/** Stops a helper. In Node it gives a promise of the thread's end. */
export type Stop = () => unknown;

/** A helper's whole life. It travels as text, so that no bundler has to know of a worker file. */
function help({ modules, memory, names, board, scratch }: Assignment, run: typeof runChunks): void {
  const instances = modules.map((module) => new WebAssembly.Instance(module, { env: { memory } }).exports);
  const exports = Object.assign({}, ...instances);
  const kernels = names.map((name) => exports[name] as Kernel);
  for (;;) {
    run(board, kernels, scratch, false);
    // The next job usually comes within microseconds, sooner than a sleeping thread would wake.
    for (let spins = 0; spins < 20_000 && Atomics.load(board.open, 0) === 0; ) spins++;
    Atomics.wait(board.open, 0, 0);
  }
}

const inNode = () => globalThis.process?.getBuiltinModule !== undefined;

/** A page can share memory only when it is cross-origin isolated, and can wait for helpers only in a worker. */
export function availableThreads(): number {
  if (inNode()) return process.getBuiltinModule("node:os").availableParallelism();
  return globalThis.crossOriginIsolated && !("document" in globalThis) ? navigator.hardwareConcurrency : 1;
}

function startInNode(assignment: Assignment): Stop {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const source = `(${help})(process.getBuiltinModule("node:worker_threads").workerData, ${runChunks})`;
  // It runs two small functions, so it does without the address space that a thread reserves for compiled code.
  const resourceLimits = { codeRangeSizeMb: 8 };
  const worker = new Worker(source, { eval: true, workerData: assignment, execArgv: [], resourceLimits });
  worker.on("error", () => {}).unref();
  return () => worker.terminate();
}

function startInBrowser(assignment: Assignment): Stop {
  const url = URL.createObjectURL(
    new Blob([`onmessage = ({ data }) => (${help})(data, ${runChunks})`], { type: "text/javascript" }),
  );
  const worker = new Worker(url);
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(assignment);
  return () => {
    worker.terminate();
    URL.revokeObjectURL(url);
  };
}

/**
 * Starts a thread that joins in when it is ready, and returns the function that stops it. Nothing waits for it, so
 * where threads are forbidden or used up, or a tool has rewritten its text, the caller does the work alone.
 */
export function startHelper(assignment: Assignment): Stop {
  try {
    return (inNode() ? startInNode : startInBrowser)(assignment);
  } catch {
    return () => {};
  }
}
