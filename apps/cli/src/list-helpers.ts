// Threads that make lists. Each opens the model file for itself, so that starting one costs this thread next to nothing.
import { on } from "node:events";
import { stat } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import type { Query, RecommendOptions } from "@ctxrec/core";
import type { Table } from "@ctxrec/data";
import { textOf } from "@ctxrec/data/internal";
import type { Helper } from "./shared-lists";
import { roomForThreads } from "./thread-room";

/** A helper holds the model's bytes about this many times over, with its indexes. */
const COPIES = 3;

export interface Assignment<Rows = Table> {
  readonly model: string;
  /** The file's version when the first thread opened it. */
  readonly version: Version;
  readonly plugins: readonly string[];
  /** A helper gets the whole table, since how a column is read may depend on any of its rows. */
  readonly asked: { readonly rows: Rows } | { readonly all: Query };
  readonly options: RecommendOptions<string>;
}

/** What changes when a file is replaced. */
type Version = { readonly ino: number; readonly size: number; readonly ctimeMs: number };

/** A pipe has none, since it cannot be read twice. */
export async function versionOf(path: string): Promise<Version | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found?.isFile() ? { ino: found.ino, size: found.size, ctimeMs: found.ctimeMs } : undefined;
}

/** The table as data, which can pass to another thread. */
function plain({ locate, notes, columns, ...rest }: Table) {
  const textsOf = (column: Table["columns"][number]) =>
    Array.from({ length: column.texts.length }, (_, code) => textOf(column, code));
  return {
    ...rest,
    columns: columns.map((column) => ({ name: column.name, codes: column.codes, texts: textsOf(column) })),
  };
}

function startHelper(workerData: Assignment<Omit<Table, "locate">>): Helper {
  const worker = new Worker(new URL("list-thread.js", import.meta.url), { workerData });
  const ended = new AbortController();
  worker.on("error", () => {}).once("exit", () => ended.abort());
  const replies = on(worker, "message", ended);
  return {
    async run(from, to) {
      worker.postMessage([from, to]);
      return (await replies.next()).value[0];
    },
    close: () => void worker.terminate(),
  };
}

/** Up to this many, as far as memory allows. */
export function startListHelpers({ asked, ...rest }: Assignment, most: number): Helper[] {
  const length = Math.min(most, roomForThreads(COPIES * rest.version.size));
  const assignment = { ...rest, asked: "rows" in asked ? { rows: plain(asked.rows) } : asked };
  return Array.from({ length }, () => startHelper(assignment));
}
