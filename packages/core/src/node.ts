// Reading stays clear of node:fs/promises, which takes longer to load than a small model does.
import fs from "node:fs";
import { getSystemErrorMap, promisify } from "node:util";
import { InputError, isInputError, say } from "@ctxrec/data";
import { checkHeader, HEADER_BYTES, startsAsModel } from "./model-file/container";
import { load, type Plugins } from "./model-file/load";
import type { Recommender } from "./recommender/recommender";

/** Reading this much blocks for less time than handing it to another thread takes. */
const READ_AT_ONCE = 1 << 22;

/** Puts the path, and the system's reason in words, on a fault that the user can mend. */
function located(error: unknown, path: string, doing: string): unknown {
  if (isInputError(error)) return new InputError(say`${path}: ${error.parts}`);
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return reason ? new InputError(`${path}: cannot ${doing} the model file: ${reason}`, { cause: error }) : error;
}

// write-file-atomic calls write once and ignores its count, so a disk that fills up would replace a model with half of one.
async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const { chmod, realpath, rename, rm, stat, writeFile } = fs.promises;
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  if (old && !old.isFile()) throw new InputError("this is not a regular file. Name a file to save the model in");
  const temporary = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  try {
    await writeFile(temporary, bytes, { flag: "wx", flush: true, mode: old?.mode });
    if (old) await chmod(temporary, old.mode);
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Writes a model file. Whatever happens, the path holds either the old file or the new one, whole. */
export async function saveFile(recommender: Recommender, path: string): Promise<void> {
  try {
    await replaceFile(path, await recommender.save());
  } catch (error) {
    throw located(error, path, "write");
  }
}

/** Opens a file, and gives it to `use` with as much of a header as it has. */
async function withHeader<T>(path: string, use: (header: Uint8Array, file: number) => T): Promise<Awaited<T>> {
  const file = fs.openSync(path, "r");
  try {
    const header = new Uint8Array(HEADER_BYTES);
    return await use(header.subarray(0, fs.readSync(file, header, 0, HEADER_BYTES, 0)), file);
  } finally {
    fs.closeSync(file);
  }
}

/** Looks at the header first, so that a huge file of another sort is never read. */
function readModel(path: string): Promise<Uint8Array> {
  if (!fs.statSync(path).isFile()) throw new InputError("this is not a regular file. Name a model file");
  return withHeader(path, (header, file) => {
    const { size } = fs.fstatSync(file);
    checkHeader(header, size);
    return size < READ_AT_ONCE ? fs.readFileSync(file) : promisify(fs.readFile)(file);
  });
}

export async function loadFile(path: string, plugins: Plugins): Promise<Recommender> {
  try {
    return await load(await readModel(path), plugins);
  } catch (error) {
    throw located(error, path, "read");
  }
}

/** Whether the path holds a model file, whole or not. */
export async function isModelFile(path: string): Promise<boolean> {
  const found = await promisify(fs.stat)(path).catch(() => undefined);
  return found?.isFile() === true && withHeader(path, (header) => header.length > 0 && startsAsModel(header));
}
