// What the two sides agree on: the queue, the keys beside it, and how to connect.
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@ctxrec/data";
import type { Job } from "@ctxrec/evaluate";
import { Redis } from "ioredis";

/** The number changes with the form of the jobs, so that a worker of another version never takes one. */
export const QUEUE = "ctxrec-2";

/** What a job is to do. It may name users, and BullMQ's own records never expire, so it has a key of its own. */
export interface Ticket {
  readonly job: Job;
  /** The hashes of its inputs. */
  readonly inputs: readonly string[];
}

export type Reply = { readonly result: unknown } | { readonly error: { name: string; message: string } };

export const inputKey = (hash: string): string => `${QUEUE}:input:${hash}`;
export const ticketKey = (id: string): string => `${QUEUE}:ticket:${id}`;
export const replyKey = (id: string): string => `${QUEUE}:reply:${id}`;

/** Ratings and ids leave Redis this long after the last command that used them, even one that was killed. */
export const KEEP_SECONDS = 3600;

/** Where a URL points, without its password, for messages. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.hostname && /^rediss?:$/.test(parsed.protocol)) return parsed.host;
  throw new InputError("the queue must be a URL such as redis://HOST:6379 or rediss://USER:PASSWORD@HOST");
}

const RETRY_MS = 250;

/** A sound server answers well within this. */
export const ANSWER_MS = 5000;

/** Fails at once if the server is not there. Once connected, commands wait out an outage. */
export async function connect(url: string, answerMs = ANSWER_MS): Promise<Redis> {
  const address = addressOf(url);
  let connected = false;
  // ioredis takes REDISS:// for plain text, and sends no server name, without which a shared host has no certificate.
  const { href, protocol, hostname } = new URL(url);
  const isName = !hostname.startsWith("[") && !isIP(hostname);
  const redis = new Redis(href, {
    tls: protocol === "rediss:" ? { servername: isName ? hostname : undefined } : undefined,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (connected ? RETRY_MS : null),
  });
  let cause: Error | undefined;
  redis.on("error", (error) => {
    cause ??= error;
  });
  try {
    const silent = sleep(2 * answerMs, undefined, { ref: false }).then(() => {
      throw new Error("it does not answer");
    });
    await Promise.race([redis.connect().then(() => redis.ping()), silent]);
  } catch (error) {
    redis.disconnect();
    const { message, code = "" } = (cause ?? error) as NodeJS.ErrnoException;
    throw new InputError(
      `cannot use the queue at ${address}: ${message || code}. Check the URL, and that Redis is running.`,
    );
  }
  connected = true;
  return redis;
}
