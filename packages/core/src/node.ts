import fs from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { InputError, isInputError } from "@ctxrec/data";
import { say } from "@ctxrec/data/internal";
import { checkHeader, HEADER_BYTES, startsAsModel } from "./model-file/container";
import { load, type Plugins } from "./model-file/load";
import { lockFile, replaceFile, statOf } from "./model-file/replace-file";
import type { Recommender } from "./recommender/recommender";
import type { Update } from "./update/update";

/** Puts the path, and the system's reason in words, on a fault that the user can mend. */
async function located<T>(path: string, doing: string, task: () => Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (error) {
    if (isInputError(error)) throw new InputError(say`${path}: ${error.parts ?? error.message}`, { cause: error });
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new InputError(`${path}: cannot ${doing} the model file: ${reason}`, { cause: error }) : error;
  }
}

/** Opens a file, and gives it to `use` with as much of a header as it has. */
async function withHeader<T>(path: string, use: (header: Uint8Array, file: fs.FileHandle) => T): Promise<Awaited<T>> {
  const file = await fs.open(path);
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(HEADER_BYTES), 0, HEADER_BYTES, 0);
    return await use(buffer.subarray(0, bytesRead), file);
  } finally {
    await file.close();
  }
}

/** Node reads less than 2 GiB in one call, and no more than that with `readFile`. */
const LONGEST_READ = 2 ** 30;

/** Looks at the header first, so that a huge file of another sort is never read. */
async function readModel(path: string): Promise<Uint8Array> {
  if (!(await fs.stat(path)).isFile()) throw new InputError("this is not a regular file. Name a model file");
  return withHeader(path, async (header, file) => {
    const { size } = await file.stat();
    checkHeader(header, size);
    const bytes = new Uint8Array(size);
    for (let length = 0; length < size; ) {
      const { bytesRead } = await file.read(bytes, length, Math.min(LONGEST_READ, size - length), length);
      if (bytesRead === 0) return bytes.subarray(0, length);
      length += bytesRead;
    }
    return bytes;
  });
}

/** The bytes of a model file, for `load`. @internal */
export const readModelFile = (path: string): Promise<Uint8Array> => located(path, "read", () => readModel(path));

export const loadFile = (path: string, plugins: Plugins): Promise<Recommender> =>
  located(path, "read", async () => load(await readModel(path), plugins));

/** Whether the path holds a model file, whole or not. @internal */
export async function isModelFile(path: string): Promise<boolean> {
  const found = await statOf(path);
  return found?.isFile() === true && withHeader(path, (header) => header.length > 0 && startsAsModel(header));
}

/** Refuses a path where saving would destroy something other than a model. @internal */
export const checkModelPath = (path: string): Promise<void> =>
  located(path, "write", async () => {
    const old = await statOf(path);
    if (old && !old.isFile()) throw new InputError("this is not a regular file. Name a file to save the model in");
    if (old?.size && !(await isModelFile(path)))
      throw new InputError("this file is not a model, and saving would overwrite it. Name another, or delete it");
  });

export interface SaveOptions {
  /** The files that the model was made from. It gets no permission that one of them lacks. */
  readonly sources?: readonly string[];
}

/** Writes a model file. Whatever happens, the path holds either the old file or the new one, whole. */
export async function saveFile(
  recommender: Recommender,
  path: string,
  { sources = [] }: SaveOptions = {},
): Promise<void> {
  await checkModelPath(path);
  await located(path, "write", async () => replaceFile(path, await recommender.save(), sources));
}

/** What tells one file at a path from the next. */
const versionOf = (path: string) => statOf(path).then((file) => [file?.ino, file?.mtimeMs, file?.size].join());

/** Loads, updates and saves. Updates of one file take turns, across processes, so none is lost. */
export async function updateFile(
  path: string,
  plugins: Plugins,
  update: Update,
  { out = path }: { readonly out?: string } = {},
): Promise<{ before: Recommender; after: Recommender }> {
  if (out !== path) await checkModelPath(out);
  async function attempt(): Promise<{ before: Recommender; after: Recommender }> {
    const version = await versionOf(out);
    const before = await loadFile(path, plugins);
    const after = before.update(update);
    // A fit takes no turn, and a slow update can lose its own. What they wrote meanwhile is then updated instead.
    const isCurrent = async () => (await versionOf(out)) === version;
    const saved = await located(out, "write", async () => replaceFile(out, await after.save(), [path], isCurrent));
    return saved ? { before, after } : attempt();
  }
  const release = await located(out, "lock", () => lockFile(out));
  return attempt().finally(release);
}
