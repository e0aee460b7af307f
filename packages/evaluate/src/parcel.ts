import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";

/** A job's input as bytes that threads share, under the hash by which workers remember it. */
export interface Parcel {
  readonly hash: string;
  readonly bytes: Uint8Array;
}

/** How many inputs a worker keeps: the data and several splits of it. */
export const KEPT_INPUTS = 8;

export const hashOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

const parcels = new WeakMap<object, Parcel>();

export function parcelOf(input: object): Parcel {
  let parcel = parcels.get(input);
  if (!parcel) {
    const packed = serialize(input);
    const bytes = new Uint8Array(new SharedArrayBuffer(packed.length));
    bytes.set(packed);
    parcel = { hash: hashOf(bytes), bytes };
    parcels.set(input, parcel);
  }
  return parcel;
}

export const unpack = (bytes: Uint8Array): object => deserialize(bytes);
