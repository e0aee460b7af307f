import { contextsOf, type Dataset, ITEM, USER } from "@ctxrec/data";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Evaluation } from "../results";

function hashOf(data: Dataset): string {
  const hash = sha256.create();
  const outline = JSON.stringify([data.space, data.codes, data.values, data.ratings], (_, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return value.byteLength;
  });
  return bytesToHex(hash.update(outline).digest());
}

export function describeData(data: Dataset): Evaluation["data"] {
  const { dimensions, implicit } = data.space;
  return {
    hash: hashOf(data),
    rows: data.size,
    users: dimensions[USER].members.length,
    items: dimensions[ITEM].members.length,
    contexts: contextsOf(data.space).map((context) => dimensions[context].name),
    implicit,
  };
}
