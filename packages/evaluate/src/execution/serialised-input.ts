import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";

/** A job's input as bytes that threads share, under the hash by which workers remember it. */
export interface SerialisedInput {
  readonly hash: string;
  readonly bytes: Uint8Array;
}

/** How many inputs a worker keeps: the data and several splits of it. */
export const KEPT_INPUTS = 8;

export const hashOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

const serialised = new WeakMap<object, SerialisedInput>();

export function serialiseInput(input: object): SerialisedInput {
  let packed = serialised.get(input);
  if (!packed) {
    const copy = serialize(input);
    const bytes = new Uint8Array(new SharedArrayBuffer(copy.length));
    bytes.set(copy);
    packed = { hash: hashOf(bytes), bytes };
    serialised.set(input, packed);
  }
  return packed;
}

export const deserialiseInput = (bytes: Uint8Array): object => deserialize(bytes);
