import { chmod, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { InputError, isInputError } from "@ctxrec/data";
import { checkHeader, HEADER_BYTES, startsAsModel } from "./container";
import { load, type Plugins } from "./load";
import type { Recommender } from "./recommender";

/** Puts the path, and the system's reason in words, on a fault that the user can mend. */
function located(error: unknown, path: string, doing: string): unknown {
  if (isInputError(error)) return new InputError(`${path}: ${error.message}`);
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return reason ? new InputError(`${path}: cannot ${doing} the model file: ${reason}`, { cause: error }) : error;
}

// write-file-atomic calls write once and ignores its count, so a disk that fills up would replace a model with half of one.
async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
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

/** Looks at the header first, so that a huge file of another sort is never read. */
async function readModel(path: string): Promise<Uint8Array> {
  if (!(await stat(path)).isFile()) throw new InputError("this is not a regular file. Name a model file");
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(HEADER_BYTES), 0, HEADER_BYTES, 0);
    checkHeader(buffer.subarray(0, bytesRead), (await file.stat()).size);
    return await file.readFile();
  } finally {
    await file.close();
  }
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
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  const file = await open(path);
  const { buffer } = await file.read(new Uint8Array(HEADER_BYTES)).finally(() => file.close());
  return startsAsModel(buffer);
}
