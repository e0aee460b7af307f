// The last model is kept in the database, so that every server finds it, and a backup has no second file to match.
import type { EventStore, ModelRecord } from "@ctxrec/data";
import type { Database, Queries } from "./databases/database";
import { readState, writeState } from "./format";

/** Small enough that copying one part holds up no request. */
const PART_BYTES = 1 << 19;

export async function loadModel(queries: Queries): ReturnType<EventStore["loadModel"]> {
  const { model: record } = await readState(queries);
  if (!record) return undefined;
  const parts: Uint8Array[] = [];
  for (;;) {
    const found = await queries
      .selectFrom("ctxrec_model")
      .select("bytes")
      .where("part", "=", parts.length)
      .executeTakeFirst();
    if (!found) return { record, bytes: Buffer.concat(parts) };
    parts.push(new Uint8Array(found.bytes));
    await new Promise(setImmediate);
  }
}

export async function saveModel(queries: Queries, record: ModelRecord, bytes: Uint8Array): Promise<boolean> {
  const state = await readState(queries);
  const kept = state.model;
  const isOlder = kept && (record.time === kept.time ? record.forgot <= kept.forgot : record.fitted < kept.fitted);
  // Users who were forgotten after the kept model are still being erased, and their turn comes.
  if (record.forgot < Math.min(state.forgot, kept?.forgot ?? Infinity) || isOlder) return false;
  await queries.deleteFrom("ctxrec_model").execute();
  for (let part = 0; part * PART_BYTES < bytes.length; part++) {
    const piece = Buffer.from(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
    await queries.insertInto("ctxrec_model").values({ part, bytes: piece }).execute();
    await new Promise(setImmediate);
  }
  await writeState(queries, { ...state, model: record });
  return true;
}

export async function erase(database: Database, position: number, { entries }: { entries: boolean }): Promise<void> {
  await database.write(async (queries) => {
    const { model, ...state } = await readState(queries);
    const isClean = model !== undefined && model.forgot >= position;
    if (!isClean) await queries.deleteFrom("ctxrec_model").execute();
    if (entries) await queries.deleteFrom("ctxrec_forgotten").where("position", "<=", position).execute();
    const erased = entries ? Math.max(position, state.erased) : state.erased;
    await writeState(queries, { ...state, erased, ...(isClean && { model }) });
  });
  await database.emptyLog();
}

export async function scrub(database: Database): Promise<void> {
  const { erased, scrubbed } = await database.read(readState);
  const start = Date.now();
  const position = (await database.rewrite()) ? erased : (scrubbed?.position ?? 0);
  await database.write(async (queries) => {
    const time = Date.now();
    await writeState(queries, { ...(await readState(queries)), scrubbed: { position, time, duration: time - start } });
  });
}
