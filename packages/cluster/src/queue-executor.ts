import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { deserialize } from "node:v8";
import { type Executor, ExecutorError, type Job } from "@ctxrec/evaluate";
import { type SerialisedInput, serialiseInput } from "@ctxrec/evaluate/node";
import { Queue } from "bullmq";
import { putInput } from "./blobs";
import { isFull, watchHealth } from "./health";
import {
  ANSWER_MS,
  addressOf,
  connect,
  KEEP_SECONDS,
  QUEUE,
  type Reply,
  replyKey,
  type Ticket,
  ticketKey,
} from "./redis";

export interface QueueOptions {
  /** Hears of waits that would otherwise look like a hang. */
  readonly onNote?: (text: string) => void;
  /** How long Redis may be away or silent before the jobs fail. Default: two minutes. */
  readonly patienceMs?: number;
}

interface Pending {
  readonly job: Job;
  readonly serialised: readonly SerialisedInput[];
  sent: boolean;
  /** How often the server has lost it. */
  losses: number;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

const POLL_MS = 25;
const AUDIT_MS = 1000;
const MOST_LOSSES = 3;
const CLOSE_MS = 2000;
const REMOVAL = { removeOnComplete: true, removeOnFail: { age: KEEP_SECONDS } };

/**
 * Sends jobs to the workers on a Redis or Valkey server. This side holds every unfinished job and its inputs, and sends
 * again whatever the server has lost, so the server needs no persistence. A job that runs twice gives the same result.
 */
export async function queueExecutor(
  url: string,
  { onNote, patienceMs = 120_000 }: QueueOptions = {},
): Promise<Executor> {
  const redis = await connect(url, Math.min(ANSWER_MS, patienceMs));
  const queue = new Queue(QUEUE, { connection: redis });
  queue.on("error", () => {});
  await queue.waitUntilReady();
  const pending = new Map<string, Pending>();
  let ended: ExecutorError | undefined;
  let hadWorkers = true;
  let adding: Promise<unknown> | undefined;
  let closing: Promise<void> | undefined;

  function end(message: string) {
    ended ??= new ExecutorError(message);
    for (const { reject } of pending.values()) reject(ended);
  }

  const health = watchHealth(redis, { address: addressOf(url), patienceMs, onNote, onFault: end });

  async function putAll(entries: Iterable<Pending>) {
    for (const packed of new Set([...entries].flatMap(({ serialised }) => serialised))) await putInput(redis, packed);
  }

  async function send() {
    const unsent = [...pending].filter(([, { sent }]) => !sent);
    if (unsent.length === 0) return;
    await putAll(unsent.map(([, entry]) => entry));
    if (ended) return;
    const tickets = unsent.map(([id, { job, serialised }]) => {
      const ticket: Ticket = { job, inputs: serialised.map(({ hash }) => hash) };
      return redis.set(ticketKey(id), JSON.stringify(ticket), "EX", KEEP_SECONDS);
    });
    const jobs = unsent.map(([jobId, { job }]) => ({ name: job.task, data: {}, opts: { jobId, ...REMOVAL } }));
    adding = Promise.all(tickets).then(() => queue.addBulk(jobs));
    await adding;
    for (const [, entry] of unsent) entry.sent = true;
  }

  async function collect() {
    const ids = [...pending.keys()];
    if (ids.length === 0) return;
    for (const [k, bytes] of (await redis.mgetBuffer(ids.map(replyKey))).entries()) {
      if (!bytes) continue;
      const reply: Reply = deserialize(bytes);
      if ("result" in reply) pending.get(ids[k])?.resolve(reply.result);
      else pending.get(ids[k])?.reject(Object.assign(new Error(), reply.error));
      pending.delete(ids[k]);
      await redis.del(replyKey(ids[k]), ticketKey(ids[k]));
    }
  }

  /** A worker replies before its job leaves the queue, so a job that is gone with no reply after it was lost. */
  async function audit() {
    await putAll(pending.values());
    const entries = [...pending];
    const jobs = await Promise.all(entries.map(([id]) => queue.getJob(id)));
    await collect();
    for (const [k, [id, entry]] of entries.entries()) {
      if (!pending.has(id)) continue;
      if (entry.sent && !jobs[k] && ++entry.losses >= MOST_LOSSES) await health.checkEvictions();
      entry.sent = jobs[k] !== undefined;
      if (!jobs[k]?.failedReason) continue;
      if (isFull(jobs[k].failedReason)) throw new Error(jobs[k].failedReason);
      entry.reject(new Error(`the workers could not finish its job: ${jobs[k].failedReason}`));
      pending.delete(id);
    }
    const hasWorkers = pending.size === 0 || (await queue.getWorkersCount().catch(() => 1)) > 0;
    if (hadWorkers && !hasWorkers) onNote?.("Waiting for a worker. Start one with: ctxrec worker --queue URL");
    hadWorkers = hasWorkers;
  }

  async function watch() {
    for (let audited = performance.now(); !ended; await sleep(POLL_MS)) {
      await send();
      await collect();
      if (performance.now() - audited < AUDIT_MS) continue;
      await audit();
      audited = performance.now();
    }
  }
  watch().catch(health.fail);

  /** A job in a worker's hands cannot be removed, but without its ticket no other worker will run it again. */
  async function withdraw() {
    await adding?.catch(() => {});
    const ids = [...pending.keys()];
    await Promise.allSettled(ids.flatMap((id) => [redis.del(ticketKey(id), replyKey(id)), queue.remove(id)]));
    await queue.close();
  }

  async function close() {
    end("the queue was closed");
    health.stop();
    await Promise.race([withdraw(), sleep(CLOSE_MS, undefined, { ref: false })]);
    redis.disconnect();
  }

  return {
    run: (job, inputs) =>
      new Promise((resolve, reject) => {
        if (ended) throw ended;
        const serialised = inputs.map(serialiseInput);
        pending.set(randomUUID(), {
          job,
          serialised,
          sent: false,
          losses: 0,
          resolve: resolve as Pending["resolve"],
          reject,
        });
      }),
    close() {
      closing ??= close();
      return closing;
    },
  };
}
