import { InputError } from "@ctxrec/data";
import { concatenate, pastLimit } from "@ctxrec/data/internal";

/** Text, bytes, a File, a response's body, or a Node stream. */
export type Source = string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

export type Chunks<T = Uint8Array> = AsyncIterable<T>;
type Chunk = Uint8Array | string;

/** docs/limits.md lists these. */
export const FILE_LIMITS = {
  /** Of a file that streams, after any decompression. */
  streamedBytes: 5_000_000_000,
  /** Of a file that is read whole: JSON, Parquet, and the contents of a workbook. */
  wholeBytes: 400_000_000,
  rowBytes: 4_000_000,
  workbookCells: 20_000_000,
} as const;

const CHUNK = 1 << 20;

async function* drain(stream: ReadableStream<Uint8Array>): Chunks {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export async function* chunksOf(source: Source): Chunks {
  if (typeof source === "string") yield* chunksOf(new TextEncoder().encode(source));
  else if (ArrayBuffer.isView(source))
    for (let at = 0; at < source.length; at += CHUNK) yield source.subarray(at, at + CHUNK);
  else if ("byteLength" in source) yield* chunksOf(new Uint8Array(source));
  else if ("getReader" in source) yield* drain(source);
  else if (Symbol.asyncIterator in source) yield* source;
  else yield* drain(source.stream());
}

/** The first chunks, of at least `size` in all where there is so much, and the whole stream again. */
async function peek<T extends Chunk>(chunks: Chunks<T>, size: number) {
  const iterator = chunks[Symbol.asyncIterator]();
  const parts: T[] = [];
  let ended = false;
  for (let length = 0; length < size && !ended; ) {
    const next = await iterator.next();
    if (next.done) ended = true;
    else length += parts[parts.push(next.value) - 1].length;
  }
  async function* all(): Chunks<T> {
    try {
      yield* parts;
      if (!ended) yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { parts, ended, all: all() };
}

export async function peekBytes(chunks: Chunks, size: number) {
  const { parts, all } = await peek(chunks, size);
  return { head: concatenate(Uint8Array, parts), all };
}

export async function peekText(chunks: Chunks<string>, size: number) {
  const { parts, ended, all } = await peek(chunks, size);
  return { head: parts.join(""), ended, all };
}

export const startsWith = (bytes: Uint8Array, magic: string): boolean =>
  [...magic].every((character, k) => bytes[k] === character.charCodeAt(0));

export async function* limited<T extends Chunk>(
  chunks: Chunks<T>,
  name: string,
  limit: number,
  advice: string,
): Chunks<T> {
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > limit) throw pastLimit(name, limit, "bytes", advice);
    yield chunk;
  }
}

async function gathered<T extends Chunk>(chunks: Chunks<T>, name: string): Promise<T[]> {
  return (await peek(limited(chunks, name, FILE_LIMITS.wholeBytes, "Save it as CSV, which streams."), Infinity)).parts;
}

export const wholeBytes = async (chunks: Chunks, name: string) =>
  concatenate(Uint8Array, await gathered(chunks, name)) as Uint8Array<ArrayBuffer>;

export const wholeText = async (chunks: Chunks<string>, name: string) => (await gathered(chunks, name)).join("");

/** What a format's library threw, as a fault in the file. */
export function damaged(name: string, format: string, cause: unknown): Error {
  if (cause instanceof InputError) return cause;
  const reason = cause instanceof Error ? cause.message.split("\n")[0].slice(0, 200) : "";
  return new InputError(`${name}: cannot be read as ${format}${reason && ` (${reason})`}. Export it again.`, { cause });
}

export async function* gunzip(chunks: Chunks, name: string): Chunks {
  const iterator = chunks[Symbol.asyncIterator]();
  const packed = new ReadableStream<BufferSource>({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(new Uint8Array(next.value));
    },
    cancel: async () => void (await iterator.return?.()),
  });
  try {
    yield* drain(packed.pipeThrough(new DecompressionStream("gzip")));
  } catch (error) {
    throw damaged(name, "gzip", error);
  }
}
