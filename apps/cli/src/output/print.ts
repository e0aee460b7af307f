import { once } from "node:events";
import type { Row, Summary } from "@ctxrec/core";
import { csvChunks, jsonChunks, type Place } from "@ctxrec/io";
import type { Command } from "commander";
import { fail } from "../failure";
import type { Value } from "./table";
import { printable, printableLines } from "./terminal";

type Rows = Iterable<readonly Value[]>;

export interface OutputFlags {
  json?: boolean;
  spreadsheet?: boolean;
}

/** A terminal's rows are aligned this many at a time, so that a long list streams. */
const BATCH = 5000;

export const addJsonFlag = (command: Command): Command => command.option("--json", "print JSON");

export const addOutputFlags = (command: Command): Command =>
  addJsonFlag(command).option("--spreadsheet", "print CSV for a spreadsheet, in which no text can run as a formula");

/** Whether the output is for a person to read. */
export const forPeople = ({ json, spreadsheet }: OutputFlags): boolean =>
  process.stdout.isTTY === true && !json && !spreadsheet;

/** A reader that closed the pipe, such as `head`, has all that it wants. */
const onWriteError = (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error));

async function write(text: string): Promise<void> {
  if (process.stdout.listenerCount("error", onWriteError) === 0) process.stdout.on("error", onWriteError);
  if (!process.stdout.write(process.stdout.isTTY ? printableLines(text) : text)) await once(process.stdout, "drain");
}

export const printText = (text: string): Promise<void> => write(`${printableLines(text)}\n`);

export const printJson = (value: unknown): Promise<void> => write(`${JSON.stringify(value, null, 2)}\n`);

/** At least one batch, which is empty only if there are no rows. */
function* batchesOf(rows: Rows): Generator<(readonly Value[])[]> {
  let batch: (readonly Value[])[] = [];
  for (const row of rows) {
    if (batch.length === BATCH) {
      yield batch;
      batch = [];
    }
    batch.push(row);
  }
  yield batch;
}

/** Prints rows as a table in a terminal, as CSV in a pipe, or as a JSON array. `later` is for rows that must be awaited. */
export async function printRows(
  columns: readonly string[],
  rows: Rows,
  flags: OutputFlags,
  later?: AsyncIterable<Rows>,
): Promise<void> {
  async function print(part: Rows, place: Place) {
    if (!forPeople(flags))
      for (const chunk of (flags.json ? jsonChunks : csvChunks)(columns, part, { ...flags, ...place }))
        await write(chunk);
    else for (const batch of batchesOf(part)) await write(`${(await import("./table")).formatTable(columns, batch)}\n`);
  }
  await print(rows, { unfinished: later !== undefined });
  for await (const part of later ?? []) await print(part, { continued: true, unfinished: true });
  if (later && flags.json) await print([], { continued: true });
}

function gridOf(records: readonly Row[]): [columns: string[], rows: Value[][]] {
  const columns = [...new Set(records.flatMap(Object.keys))];
  return [columns, records.map((record) => columns.map((name) => record[name]))];
}

/** `printRows` for objects. */
export const printRecords = (records: readonly Row[], flags: OutputFlags): Promise<void> =>
  printRows(...gridOf(records), flags);

/** Prints several titled tables for people, even into a pipe, because one CSV file cannot hold them. */
export async function printSummaries(summaries: readonly Summary[]): Promise<void> {
  const { formatTable } = await import("./table");
  const shown = summaries.filter(({ chartOnly, rows }) => !chartOnly && rows.length > 0);
  const sections = shown.map(({ title, rows }) => `${printable(title)}\n\n${formatTable(...gridOf(rows))}\n`);
  await write(sections.join("\n"));
}
