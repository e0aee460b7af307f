import { serialize } from "node:v8";
import type { Executor, Job } from "@ctxrec/evaluate";
import { deserialiseInput, KEPT_INPUTS } from "@ctxrec/evaluate/node";
import { Worker } from "bullmq";
import { LRUCache } from "lru-cache";
import { getInput } from "./blobs";
import { connect, KEEP_SECONDS, QUEUE, type Reply, replyKey, type Ticket, ticketKey } from "./redis";

export interface WorkerOptions {
  /** Runs the jobs. Give a thread pool: a fit on this thread would stop it from renewing its claim on the job. */
  readonly executor: Executor;
  /** How many jobs to take at once. Default: 1. */
  readonly concurrency?: number;
  /** A job goes to another worker after about this long without a sign of life. Default: 15 seconds. */
  readonly lockMs?: number;
  readonly onJob?: (job: Job, error?: string) => void;
}

/** A job that has outlived this many workers is probably what kills them. */
const MOST_STALLS = 3;

/** Takes jobs from a queue until it is closed. Closing waits for the jobs in hand. */
export async function startWorker(url: string, options: WorkerOptions): Promise<{ close(): Promise<void> }> {
  const { executor, concurrency = 1, lockMs = 15_000, onJob } = options;
  const redis = await connect(url);
  const kept = new LRUCache<string, object>({
    max: KEPT_INPUTS,
    ignoreFetchAbort: true,
    async fetchMethod(hash) {
      const bytes = await getInput(redis, hash);
      return bytes && deserialiseInput(bytes);
    },
  });

  async function replyTo({ job, inputs: hashes }: Ticket): Promise<Reply | undefined> {
    try {
      const inputs = await Promise.all(hashes.map((hash) => kept.fetch(hash)));
      // With no reply, the sender takes the job for lost and sends it again with its inputs.
      if (inputs.includes(undefined)) return undefined;
      return { result: await executor.run(job, inputs as never) };
    } catch (thrown) {
      const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
      return name === "ExecutorError" ? undefined : { error: { name, message } };
    }
  }

  const worker = new Worker(
    QUEUE,
    async ({ id = "" }) => {
      const written = await redis.get(ticketKey(id));
      // It was withdrawn, or has expired. A sender that still wants it sends it again.
      if (!written) return;
      const ticket: Ticket = JSON.parse(written);
      const reply = await replyTo(ticket);
      if (!reply) return;
      await redis.set(replyKey(id), serialize(reply), "EX", KEEP_SECONDS);
      onJob?.(ticket.job, "error" in reply ? reply.error.message : undefined);
    },
    {
      connection: redis,
      concurrency,
      lockDuration: lockMs,
      stalledInterval: lockMs / 3,
      maxStalledCount: MOST_STALLS,
      runRetryDelay: 500,
    },
  );
  // Lost connections and lost locks mend themselves, here or at the sender.
  worker.on("error", () => {});
  await worker.waitUntilReady();
  return {
    async close() {
      await worker.close(redis.status !== "ready");
      redis.disconnect();
    },
  };
}
