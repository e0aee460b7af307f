import { PAGE } from "../compile";
import { checkMemory, NO_GUARD_PAGES, tooLarge } from "../refusals";
import { MAX_PAGES, Outgrown } from "./arena";
import type { KernelSet } from "./arguments";
import { availableThreads } from "./helpers";
import { Workspace } from "./workspace";

interface Demand {
  readonly threads: number;
  /** About how many arithmetic operations the job has. */
  readonly work: number;
  /** About how many bytes it must hold inside the workspace, apart from what it takes by `column` and `table`. */
  readonly reserve?: number;
  /** The fewest bytes that it needs besides, inside or outside, with its input. */
  readonly besides?: number;
  /** Kernels beyond the usual ones. */
  readonly kernels?: KernelSet;
}

type Job<T> = (workspace: Workspace) => T | Promise<T>;

/** A helper takes about 40 ms to start, which is about this many operations. */
const WORK_PER_THREAD = 2e8;
const MOST_THREADS = 16;
const KEPT_BYTES = 64 << 20;
/** A workspace of more is freed before the next job can add to it. */
const LARGE_BYTES = 2 ** 30;
/** For the threads' scratch, and for what a job's estimate of its needs leaves out. */
const MARGIN = 400 << 20;
/** 64 MB. */
const FEWEST_PAGES = 1024;

/** The collector does not feel shared memory, so a run of small fits reuses one workspace instead of leaving many. */
let spare: Workspace | undefined;
let forced: { chunks: number } | undefined;

async function lend<T>(pages: number, { threads, work, reserve = 0, kernels }: Demand, job: Job<T>) {
  const workspace = spare && spare.maxPages >= pages ? spare : new Workspace(pages);
  spare = undefined;
  if (kernels) workspace.load(kernels);
  workspace.ceiling = MAX_PAGES * PAGE - MARGIN - reserve;
  const free = workspace.mark();
  const tally = threads > 1 ? forced : undefined;
  const worth = Math.min(threads, availableThreads(), MOST_THREADS, Math.floor(work / WORK_PER_THREAD));
  const helpers = tally ? 1 : worth - 1;
  try {
    workspace.hire(helpers, tally !== undefined);
    return { result: await job(workspace), bytes: workspace.bytesTouched };
  } finally {
    const { helped, ended } = workspace.dismiss();
    if (tally) tally.chunks += helped;
    free();
    // A helper that is being stopped could still claim a chunk, and die holding it.
    if (helpers <= 0 && workspace.bytesTouched <= KEPT_BYTES) spare = workspace;
    if (workspace.bytesTouched > LARGE_BYTES) await ended;
  }
}

/**
 * Only the collector frees a workspace. It does feel ordinary buffers, and one that is never touched takes no memory,
 * so one of the same size sets it going. The pause lets it finish.
 */
async function reclaim(bytes: number): Promise<void> {
  try {
    new ArrayBuffer(bytes);
  } catch {
    // It has collected all that it can before it refuses.
  }
  await new Promise((resume) => setTimeout(resume, 100));
}

/** With guard pages every memory takes the same address space, so only without them does a small one save any. */
const sparesAddresses = () =>
  `${globalThis.process?.execArgv} ${globalThis.process?.env.NODE_OPTIONS}`.includes(NO_GUARD_PAGES);

/**
 * Lends a workspace to a job, with as many of `threads` as its work is worth. Its arrays die with the job, so copy out
 * what is kept. Where address space is scarce, a job that outgrows its workspace starts again in a larger one.
 */
export async function withWorkspace<T>(demand: Demand, job: Job<T>): Promise<T> {
  if (demand.reserve && demand.reserve > MAX_PAGES * PAGE) throw tooLarge(demand.reserve);
  checkMemory((demand.reserve ?? 0) + (demand.besides ?? 0));
  for (let pages = sparesAddresses() ? FEWEST_PAGES : MAX_PAGES; ; pages *= 2) {
    try {
      const { result, bytes } = await lend(pages, demand, job);
      if (bytes > LARGE_BYTES) await reclaim(bytes);
      return result;
    } catch (error) {
      if (!(error instanceof Outgrown)) throw error;
    }
  }
}

/**
 * For tests of threading. While `task` runs, every job that may use two threads gets a helper and waits for it, however
 * small the job or the machine. `helped` counts the chunks that helpers took: 0 if no kernel call had two chunks.
 */
export async function withForcedHelper<T>(task: () => Promise<T>): Promise<{ result: T; helped: number }> {
  const tally = { chunks: 0 };
  forced = tally;
  try {
    return { result: await task(), helped: tally.chunks };
  } finally {
    forced = undefined;
  }
}
