// Commands wait out any outage, so without this watch a server that is lost, frozen or full would look like slow work.
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { ANSWER_MS, QUEUE } from "./redis";

interface Watch {
  readonly address: string;
  readonly patienceMs: number;
  readonly onNote?: (text: string) => void;
  readonly onFault: (message: string) => void;
}

const PROBE_MS = 1000;

export const isFull = (reply: string): boolean => reply.includes("OOM command not allowed");

export function watchHealth(redis: Redis, { address, patienceMs, onNote, onFault }: Watch) {
  const full = `the queue at ${address} is full. Free some of its memory, or raise its maxmemory`;
  const fail = ({ message }: Error) => onFault(isFull(message) ? full : `the queue at ${address} failed: ${message}`);
  let outage: NodeJS.Timeout | undefined;
  let stopped = false;

  function startOutage(note: string, fault: string) {
    if (outage || stopped) return;
    onNote?.(`${note}; waiting for it.`);
    outage = setTimeout(() => onFault(`the queue at ${address} ${fault}`), patienceMs).unref();
  }
  redis.on("reconnecting", () => startOutage(`Lost the queue at ${address}`, "did not come back"));
  const onSilence = () => startOutage(`The queue at ${address} does not answer`, "has stopped answering");

  // It writes, since a full server still answers reads while no worker can take a job from it.
  async function probe() {
    while (!stopped) {
      const silence = setTimeout(onSilence, Math.min(ANSWER_MS, patienceMs)).unref();
      await redis.set(`${QUEUE}:probe`, "", "EX", 10).finally(() => clearTimeout(silence));
      clearTimeout(outage);
      outage = undefined;
      await sleep(PROBE_MS, undefined, { ref: false });
    }
  }
  probe().catch(fail);

  return {
    fail,
    /** For jobs that keep being lost: under an eviction policy, a full server drops keys and refuses nothing. */
    async checkEvictions() {
      if (/evicted_keys:[1-9]/.test(await redis.info("stats"))) onFault(full);
    },
    stop() {
      stopped = true;
    },
  };
}
