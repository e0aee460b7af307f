import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** A copy of the package that has compiled and allocated nothing. */
async function fresh() {
  vi.resetModules();
  return { ...(await import("./index")), ...(await import("./internal")) };
}

const draws =
  ({ fillNormal }) =>
  (workspace) => {
    const out = workspace.floats(50_000);
    fillNormal(workspace, out, 7);
    return out.slice();
  };

const alone = { threads: 1, work: 0 };
const threads = process.getBuiltinModule("node:worker_threads");

function refuse(part, error) {
  const refusing = new Proxy(WebAssembly[part], {
    construct() {
      throw error;
    },
  });
  vi.stubGlobal("WebAssembly", Object.create(WebAssembly, { [part]: { value: refusing } }));
}

test.each([
  ["Memory", new RangeError("could not allocate memory"), /address space.*ulimit -v.*--disable-wasm-trap-handler/],
  ["Module", new WebAssembly.CompileError("disallowed by embedder"), /cannot be compiled here \(disallowed by/],
])("a host that refuses a %s is named as the cause", async (part, error, message) => {
  const kernels = await fresh();
  refuse(part, error);
  const thrown = await kernels.withWorkspace(alone, draws(kernels)).catch((error) => error);
  expect(thrown).toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
  expect(() => kernels.rowTableOf(new Float32Array(8), 8)).toThrow(message);
});

test("without guard pages, a job reserves less than twice what it needs", async () => {
  const kernels = await fresh();
  vi.stubEnv("NODE_OPTIONS", "--disable-wasm-trap-handler");
  const reserved = (megabytes) =>
    kernels.withWorkspace(alone, (workspace) => {
      workspace.floats(megabytes << 18);
      return workspace.maxPages / 16;
    });
  expect([await reserved(1), await reserved(200)]).toEqual([64, 256]);
  await expect(reserved(4095)).rejects.toThrow("more than WebAssembly's 4 GB");
});

test("a forced helper takes part in the smallest job that has two chunks", async () => {
  const kernels = await fresh();
  const on = (threads) => kernels.withForcedHelper(() => kernels.withWorkspace({ threads, work: 0 }, draws(kernels)));
  const [one, two] = [await on(1), await on(2)];
  expect([one.helped, Math.sign(two.helped)]).toEqual([0, 1]);
  expect(two.result).toEqual(one.result);
});

const { Worker } = threads;
test.each([
  ["is forbidden", () => new Worker(5)],
  ["dies as it starts", () => new Worker("throw new Error('no')", { eval: true })],
])("the job is done on one thread where a helper %s", async (_, start) => {
  const kernels = await fresh();
  const expected = await kernels.withWorkspace(alone, draws(kernels));
  vi.spyOn(process.getBuiltinModule("node:os"), "availableParallelism").mockReturnValue(2);
  const spy = vi.spyOn(threads, "Worker").mockImplementation(new Proxy(Worker, { construct: start }));
  const result = await kernels.withWorkspace({ threads: 2, work: Infinity }, async (workspace) => {
    const [{ type, value }] = spy.mock.results;
    if (type === "return") await new Promise((exited) => value.on("exit", exited).ref());
    return draws(kernels)(workspace);
  });
  expect(result).toEqual(expected);
});

test("a kernel is not run on a missing argument, or on an array from elsewhere", async () => {
  const { withWorkspace } = await fresh();
  await withWorkspace(alone, async (workspace) => {
    const out = workspace.floats(4);
    const foreign = await withWorkspace(alone, (other) => other.floats(4));
    const run = (args) => () => workspace.run("fillNormal", [0, 1], args);
    expect(run({ out })).toThrow('the kernel fillNormal needs a number for "key"');
    for (const wrong of [undefined, out.byteOffset, new Float32Array(4), foreign])
      expect(run({ key: 1, out: wrong })).toThrow('needs an array of this workspace for "out"');
    expect([...out]).toEqual([0, 0, 0, 0]);
    // An array from before the memory grew is still its own.
    workspace.floats(1 << 23);
    run({ key: 1, out })();
    expect(out).not.toContain(0);
  });
});
