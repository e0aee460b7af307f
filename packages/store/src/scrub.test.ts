import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Libsql from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from ".";
import { HAS_POSTGRES, startPostgres } from "./fixtures/postgres-server";

/** Whether any file in the folder has the bytes of someone who stays, and of someone who has gone. */
function tracesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const contents = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name)));
  return ["stays-", "vanished-"].map((mark) => contents.some((bytes) => bytes.includes(mark)));
}

const USERS = Array.from({ length: 150 }, (_, k) => `${k % 5 ? "stays" : "vanished"}-${(k * 7919) % 1000}`).map(
  (id, k) => `${(k * 104_729) % 997}${id}`,
);

/** The events span two blocks of the index, and rows move between pages as the ids come in no order. */
async function filled(location) {
  const store = await openStore(location);
  onTestFinished(store.close);
  const events = Array.from({ length: 4500 }, (_, k) => {
    const user = USERS[k % USERS.length];
    return { id: `${user}/${k}`, user, item: `i${k % 40}`, context: { address: `${user} street` } };
  });
  await store.write({ kind: "events", events });
  await store.write({ kind: "user", rows: USERS.map((id) => ({ id, attributes: { email: `${id}@example.com` } })) });
  return store;
}

async function forgetSome(store) {
  const gone = USERS.filter((id) => id.includes("vanished"));
  const { state } = (await Promise.all(gone.map((id) => store.write({ kind: "forget", id })))).at(-1);
  await store.erase(state.forgot, { entries: true });
  return state.forgot;
}

const scrubbedUpTo = (store) => store.scrub().then(async () => (await store.changes()).state.scrubbed.position);

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ctxrec-scrub-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("SQLite keeps stray copies of deleted rows, and none after a scrub", async () => {
  const folder = newFolder();
  const store = await filled(join(folder, "events.db"));
  const forgot = await forgetSome(store);
  expect(tracesIn(folder)).toEqual([true, true]);
  expect([await scrubbedUpTo(store), ...tracesIn(folder)]).toEqual([forgot, true, false]);
});

test("a scrub does not count while someone's open query keeps the old pages", async () => {
  const path = join(newFolder(), "events.db");
  const store = await filled(path);
  const forgot = await forgetSome(store);
  const reader = new Libsql(path);
  reader.exec("begin; select count(*) from ctxrec_events");
  expect(await scrubbedUpTo(store)).toBe(0);
  reader.exec("commit");
  expect(await scrubbedUpTo(store)).toBe(forgot);
});

test.skipIf(!HAS_POSTGRES)("so does Postgres, even after a vacuum, and its planner samples no user", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const store = await filled(postgres.newStore());
  postgres.run("analyze");
  const forgot = await forgetSome(store);
  const tracesAfter = (...commands) => commands.forEach(postgres.run) ?? tracesIn(postgres.tables);
  expect(tracesAfter("vacuum", "checkpoint")).toEqual([true, true]);
  expect([await scrubbedUpTo(store), ...tracesAfter("checkpoint")]).toEqual([forgot, true, false]);
});
