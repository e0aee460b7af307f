// An input is stored as a list of pieces, because one Redis string holds at most 512 MB and blocks it while it travels.
import { randomUUID } from "node:crypto";
import { hashOf, type SerialisedInput } from "@ctxrec/evaluate/node";
import type { Redis } from "ioredis";
import { inputKey, KEEP_SECONDS } from "./redis";

const PIECE = 16 << 20;
/** One step, so that a sender killed between the two leaves nothing for ever. */
const APPEND = "redis.call('rpush', KEYS[1], ARGV[1]) redis.call('expire', KEYS[1], ARGV[2])";

/** Uploads an input unless Redis has it, and in either case puts off its expiry. */
export async function putInput(redis: Redis, { hash, bytes }: SerialisedInput): Promise<void> {
  if (await redis.expire(inputKey(hash), KEEP_SECONDS)) return;
  const draft = inputKey(`draft:${randomUUID()}`);
  for (let at = 0; at < bytes.length; at += PIECE)
    await redis.eval(APPEND, 1, draft, Buffer.from(bytes.subarray(at, at + PIECE)), KEEP_SECONDS);
  // If Redis restarted meanwhile, pieces are missing or repeated. The reader's check of the hash finds that.
  await redis.rename(draft, inputKey(hash)).catch((error: Error) => {
    if (!error.message.includes("no such key")) throw error;
  });
}

/** Undefined if Redis has lost it or holds a damaged copy, which is then dropped so that it is sent again. */
export async function getInput(redis: Redis, hash: string): Promise<Buffer | undefined> {
  const key = inputKey(hash);
  const pieces: Buffer[] = [];
  for (let piece = await redis.lindexBuffer(key, 0); piece; piece = await redis.lindexBuffer(key, pieces.length))
    pieces.push(piece);
  if (pieces.length === 0) return undefined;
  const bytes = Buffer.concat(pieces);
  if (hashOf(bytes) === hash) return bytes;
  await redis.del(key);
  return undefined;
}
