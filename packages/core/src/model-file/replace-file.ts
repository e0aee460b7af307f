// Node only: putting a model on disk so that no crash, full disk or open reader loses the old one or the new.
import fs from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@ctxrec/data";

/** What Windows says while another program, such as a server or a virus scanner, has the target open. */
const IN_USE = ["EPERM", "EBUSY", "EACCES"];
const RENAME_PAUSES_MS = [10, 30, 100, 300, 1000, 3000];
const OWNER = 0o700;

export const statOf = (path: string) => fs.stat(path).catch(() => undefined);

/** The file that a path leads to, through any links. */
const targetOf = (path: string): Promise<string> => fs.realpath(path).catch(() => path);

async function renameOver(temporary: string, target: string): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await fs.rename(temporary, target);
    } catch (cause) {
      const { code = "" } = cause as NodeJS.ErrnoException;
      if (!IN_USE.includes(code) || attempt === RENAME_PAUSES_MS.length)
        throw new InputError(
          `cannot replace this file (${code}); is it open elsewhere? The new model is in ${temporary}`,
          { cause },
        );
      await sleep(RENAME_PAUSES_MS[attempt]);
    }
  }
}

/** The permissions that every one of these files gives. Pipes and devices have no say. */
async function sharedMode(paths: readonly string[]): Promise<number> {
  const found = await Promise.all(paths.map(statOf));
  return found.reduce((mode, source) => (source?.isFile() ? mode & (source.mode | OWNER) : mode), 0o777);
}

/**
 * Writes beside the path, and renames over it unless `isWanted` then says no. It is not write-file-atomic, which calls
 * write once and ignores its count, so that a disk that fills up would replace a model with half of one.
 */
export async function replaceFile(
  path: string,
  bytes: Uint8Array,
  sources: readonly string[],
  isWanted = async () => true,
): Promise<boolean> {
  const target = await targetOf(path);
  const old = await statOf(target);
  const mode = (old?.mode ?? 0o666) & (await sharedMode(sources));
  const temporary = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  let isReady = false;
  try {
    await fs.writeFile(temporary, bytes, { flag: "wx", flush: true, mode });
    // The umask is for new files only.
    if (old) await fs.chmod(temporary, mode);
    isReady = await isWanted();
  } finally {
    if (!isReady) await fs.rm(temporary, { force: true });
  }
  if (isReady) await renameOver(temporary, target);
  return isReady;
}

const LOCK_PAUSE_MS = 50;
const ignore = () => {};

/** Waits for the lock on a path, which is the folder `PATH.lock`, and gives the function that releases it. */
export async function lockFile(path: string): Promise<() => Promise<void>> {
  // Loading it patches node:fs and the handling of signals, which a program that only reads models should not get.
  const { default: lockfile } = await import("proper-lockfile");
  // Its handler would end the process at a limit on file sizes, where Node lets the write fail with a message.
  process.off("SIGXFSZ", ignore).on("SIGXFSZ", ignore);
  const target = await targetOf(path);
  // A process that computes for ten seconds looks dead, and loses its lock. The caller must allow for that.
  const lock = () => lockfile.lock(target, { realpath: false, onCompromised: ignore });
  for (;;) {
    const release = await lock().catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ELOCKED") throw error;
    });
    if (release) return () => release().catch(ignore);
    await sleep(LOCK_PAUSE_MS);
  }
}
