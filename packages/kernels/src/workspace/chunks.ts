/** What the threads share about the running job. Its parts are views of the workspace's memory. */
export interface Board {
  /** The chunks not yet claimed, as `first << 16 | end`, or 0. */
  readonly open: Int32Array;
  readonly unfinished: Int32Array;
  readonly failed: Int32Array;
  /** How many chunks the helpers have taken. */
  readonly helped: Int32Array;
  /** Chunk k runs from `bounds[k]` to `bounds[k + 1]`. */
  readonly bounds: Int32Array;
  /** The kernel's number, the count of its arguments, then those. */
  readonly call: Float64Array;
}

export type Kernel = (...args: number[]) => void;

/**
 * Claims and runs chunks until none is open. The caller takes them from the front and the helpers from the back, so
 * that each tends to meet the same rows again. Helpers get this function as text: it may use nothing outside itself.
 */
export function runChunks(board: Board, kernels: readonly Kernel[], scratch: number, front: boolean): void {
  const { open, unfinished, failed, helped, bounds, call } = board;
  for (let state = Atomics.load(open, 0); state !== 0; state = Atomics.load(open, 0)) {
    const first = state >>> 16;
    const end = state & 0xffff;
    const rest = end - first === 1 ? 0 : front ? state + 0x10000 : state - 1;
    if (Atomics.compareExchange(open, 0, state, rest) !== state) continue;
    const chunk = front ? first : end - 1;
    if (!front) Atomics.add(helped, 0, 1);
    const args = [bounds[chunk], bounds[chunk + 1], chunk, scratch];
    for (let k = 0; k < call[1]; k++) args.push(call[k + 2]);
    try {
      kernels[call[0]](...args);
    } catch {
      Atomics.store(failed, 0, 1);
    }
    if (Atomics.sub(unfinished, 0, 1) === 1) Atomics.notify(unfinished, 0);
  }
}

export const MAX_CHUNKS = 1024;

/** About 25 µs of arithmetic: less is not worth handing to another thread. */
const LEAST_WORK = 150_000;

const chunksFor = (work: number, most: number) => Math.max(1, Math.min(most, Math.floor(work / LEAST_WORK)));

/** Bounds that part `count` things evenly, each costing about `cost` operations. They never depend on the threads. */
export function evenChunks(count: number, cost: number, most = 32): number[] {
  const chunks = chunksFor(count * cost, Math.min(most, count));
  const bounds = [0];
  for (let k = 1; k <= chunks; k++) bounds.push(Math.round((k * count) / chunks));
  return bounds;
}

/** Bounds that part groups, laid out by `offsets`, into about equal work. */
export function groupChunks(offsets: Int32Array, unitCost: number, groupCost: number, most = 64): number[] {
  const groups = offsets.length - 1;
  const workBefore = (group: number) => offsets[group] * unitCost + group * groupCost;
  const share = workBefore(groups) / chunksFor(workBefore(groups), most);
  const bounds = [0];
  for (let group = 1; group < groups; group++)
    if (workBefore(group) >= share * bounds.length && bounds.length < most) bounds.push(group);
  return [...bounds, groups];
}
