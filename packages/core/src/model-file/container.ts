// The bytes of a model file, as laid out in docs/model-file.md.
import { InputError } from "@ctxrec/data";
import { wasmRefusal } from "@ctxrec/kernels/internal";
import xxhash from "xxhash-wasm";
import { aligned, flatten, inflate } from "./typed-json";

const FORMAT_VERSION = 2;
const MAGIC = [0x89, ...Array.from("ctxrec\n", (letter) => letter.charCodeAt(0))];
export const HEADER_BYTES = 40;
const AT = { version: 8, checksum: 16, fileLength: 24, jsonLength: 32, json: HEADER_BYTES };

/** The longest array of bytes in Node 20. */
const MAX_MODEL_BYTES = 2 ** 32;

export const damaged = (why: string): InputError =>
  new InputError(`the model file is damaged: ${why}. Copy it again, or fit a new one`);

const tooLarge = (bytes: number): InputError =>
  new InputError(`a model file may hold 4 GiB, not ${(bytes / 2 ** 30).toFixed(1)}. Fit fewer rows or a smaller model`);

/** The hasher copies what it is given into its own memory, which holds this much without growing. */
const PIECE = 1 << 15;
let hashers: ReturnType<typeof xxhash> | undefined;

async function checksumOf(file: Uint8Array): Promise<bigint> {
  hashers ??= xxhash().catch((error) => Promise.reject(wasmRefusal(error)));
  const hasher = (await hashers).create64();
  for (let start = AT.fileLength; start < file.length; start += PIECE)
    hasher.update(file.subarray(start, start + PIECE));
  return hasher.digest();
}

export async function pack(contents: unknown): Promise<Uint8Array<ArrayBuffer>> {
  const { json, arrays, byteLength } = flatten(contents);
  const text = new TextEncoder().encode(json);
  const body = aligned(AT.json + text.length);
  if (body + byteLength > MAX_MODEL_BYTES) throw tooLarge(body + byteLength);

  const file = new Uint8Array(body + byteLength);
  const header = new DataView(file.buffer);
  file.set(MAGIC);
  header.setBigUint64(AT.version, BigInt(FORMAT_VERSION), true);
  header.setBigUint64(AT.fileLength, BigInt(file.length), true);
  header.setBigUint64(AT.jsonLength, BigInt(text.length), true);
  file.set(text, AT.json);
  for (const [array, offset] of arrays)
    file.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), body + offset);
  header.setBigUint64(AT.checksum, await checksumOf(file), true);
  return file;
}

/** Whether these bytes, however few, are how a model file starts. */
export const startsAsModel = (start: Uint8Array): boolean =>
  start.subarray(0, MAGIC.length).every((byte, at) => byte === MAGIC[at]);

/** Checks what the header can tell about a file of this length, and gives its format and the length of its JSON. */
export function checkHeader(start: Uint8Array, length: number): { format: number; jsonLength: number } {
  if (length === 0) throw new InputError("the model file is empty. Copy it again, or fit a new one");
  if (!startsAsModel(start)) throw new InputError("this is not a ctxrec model file. Fit a model, and save it");
  const truncated = (of: string) =>
    new InputError(`the model file is truncated: it has ${length} bytes${of}. Copy it again, or fit a new one`);
  if (length < AT.json) throw truncated("");

  const field = (at: number) => Number(new DataView(start.buffer, start.byteOffset).getBigUint64(at, true));
  const version = field(AT.version);
  if (version > FORMAT_VERSION)
    throw new InputError(
      `the model file is newer than this ctxrec: it has format ${version}, and this reads ${FORMAT_VERSION}. Upgrade ctxrec`,
    );
  if (version < 1) throw damaged("its header was altered");
  if (length < field(AT.fileLength)) throw truncated(` of ${field(AT.fileLength)}`);
  if (length > field(AT.fileLength)) throw damaged("it was altered, and is longer than it was written");
  if (length > MAX_MODEL_BYTES) throw tooLarge(length);
  return { format: version, jsonLength: field(AT.jsonLength) };
}

const canView = (bytes: Uint8Array): bytes is Uint8Array<ArrayBuffer> =>
  bytes.byteOffset % 8 === 0 && bytes.buffer instanceof ArrayBuffer;

function contentsOf(file: Uint8Array<ArrayBuffer>, jsonEnd: number): { contents: unknown } | undefined {
  try {
    return {
      contents: inflate(new TextDecoder().decode(file.subarray(AT.json, jsonEnd)), file.subarray(aligned(jsonEnd))),
    };
  } catch {
    return undefined;
  }
}

export async function unpack(bytes: Uint8Array): Promise<{ format: number; contents: unknown }> {
  const { format, jsonLength } = checkHeader(bytes, bytes.length);
  const jsonEnd = AT.json + jsonLength;
  const file = canView(bytes) ? bytes : new Uint8Array(bytes);
  // The hasher compiles on another thread, while this one parses.
  const [checksum, read] = await Promise.all([checksumOf(file), contentsOf(file, jsonEnd)]);
  if (checksum !== new DataView(file.buffer, file.byteOffset).getBigUint64(AT.checksum, true))
    throw damaged("it was altered, and no longer matches its checksum");
  if (!read) throw damaged("its contents cannot be read");
  return { format, ...read };
}
