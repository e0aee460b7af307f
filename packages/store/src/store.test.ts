import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dataset } from "@ctxrec/data";
import fc from "fast-check";
import Libsql from "libsql";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { openStore } from ".";
import { HAS_POSTGRES, startPostgres } from "./fixtures/postgres-server";

const folder = mkdtempSync(join(tmpdir(), "ctxrec-store-"));
const postgres = HAS_POSTGRES ? await startPostgres() : undefined;
afterAll(() => Promise.all([postgres?.remove(), rmSync(folder, { recursive: true })]));

const newFile = () => join(mkdtempSync(join(folder, "store-")), "events.db");

async function opened(location) {
  const store = await openStore(location);
  onTestFinished(store.close);
  return store;
}

const send = (store, ...events) => store.write({ kind: "events", events });
const record = (position, time = 1) => ({ recipe: "", time, duration: 1, rows: 1, fitted: position, forgot: position });

/** A Dataset's rows in the caller's words. */
const rowsOf = ({ space, codes, values, ratings }) =>
  Array.from(ratings, (rating, row) => ({
    ...Object.fromEntries(space.dimensions.map(({ name, members }, d) => [name, members[codes[d][row]]])),
    exact: values.flatMap((column) => (column ? column[row] : [])),
    rating,
  }));

describe.for([
  { name: "SQLite", newStore: newFile },
  { name: "Postgres", newStore: postgres?.newStore },
])("on $name", ({ newStore }) => {
  const it = test.skipIf(!newStore);

  it("an event's id makes a retry harmless, even after a later rating of its cell", async () => {
    const store = await opened(newStore());
    const first = { id: "1", user: "ana", item: "Up", rating: 5 };
    expect((await send(store, first, first)).entries).toHaveLength(1);
    await send(store, { id: "2", user: " ana ", item: "Up", rating: 2 });
    expect((await send(store, first)).entries).toEqual([]);
    expect(rowsOf((await store.read()).data)).toMatchObject([{ user: "ana", item: "Up", rating: 2 }]);
  });

  it("writes that come together keep their order, and one that is refused costs the others nothing", async () => {
    const store = await opened(newStore());
    const rating = (id, more) => ({ id, user: "ana", item: "Up", rating: Number(id), ...more });
    const batches = [
      [rating("1")],
      [rating("2"), rating("3", { user: "" })],
      [rating("1"), rating("4")],
      [rating("2")],
    ];
    const outcomes = await Promise.allSettled(batches.map((batch) => send(store, ...batch)));
    expect(outcomes.map(({ value }) => value?.entries.map(({ row }) => row.rating))).toEqual([
      [1],
      undefined,
      [4],
      [2],
    ]);
    const [first, , third, fourth] = outcomes.map(({ value }) => value);
    expect([third.from, fourth.from]).toEqual([first.to, third.to]);
    expect((await store.changes(0)).entries).toEqual([first, third, fourth].flatMap(({ entries }) => entries));
  });

  it("in a log, repeats add up, but for one at the exact time of a known event", async () => {
    const store = await opened(newStore());
    const event = { user: "ana", item: "Up", timestamp: "2024-06-01T20:30:00Z" };
    await send(store, event, event);
    await send(store, { ...event, timestamp: 1717273800 });
    for (const _ of [1, 2]) await send(store, { user: "ana", item: "Up" });
    expect([...(await store.read()).data.ratings]).toEqual([2, 1, 1]);
  });

  it("a batch with a bad event is refused whole, naming it", async () => {
    const store = await opened(newStore());
    const good = { user: "ana", item: "Up", rating: 5 };
    for (const [bad, words] of [
      [{ id: "x", user: "ben", item: "Up" }, 'events.1 (id "x"): the store holds ratings'],
      [{ item: "Up", rating: 1 }, 'events.1: give a "user"'],
      [{ ...good, timestamp: "03/04/2024" }, "is not a time"],
      [{ ...good, context: { Rating: 1 } }, "cannot be a context"],
      [{ ...good, context: { ...Array(64).fill("a") } }, "limit of 63"],
    ])
      await expect(send(store, good, bad)).rejects.toThrow(words);
    expect((await store.changes(0)).state.position).toBe(0);
  });

  it("forgetting a user takes the visit from before they signed in, and nobody else's", async () => {
    const store = await opened(newStore());
    await send(
      store,
      { session: "s1", item: "Up" },
      { session: "s2", item: "Up" },
      { user: "ana", session: "s1", item: "It" },
    );
    await store.write({ kind: "forget", id: "ana" });
    expect(rowsOf((await store.read()).data)).toMatchObject([{ user: "session:s2" }]);
  });

  it("a type of event needs a meaning, or a weight", async () => {
    const store = await opened(newStore());
    const event = { user: "ana", item: "Up", event: "frobnicate" };
    await expect(send(store, event)).rejects.toThrow(/^events.0: the meaning/);
    await store.weigh({ frobnicate: 3, views: 2 });
    await send(store, event, { ...event, event: "view" });
    expect([...(await store.read()).data.ratings]).toEqual([3, 1]);
  });

  it("attributes merge, null clears one, and a row brings back a withdrawn item", async () => {
    const store = await opened(newStore());
    const put = (attributes) => store.write({ kind: "item", rows: [{ id: "Up", attributes }] });
    await put({ year: 2009, genres: ["Family"], stock: 3 });
    await store.write({ kind: "withdraw", id: "Up" });
    expect((await store.read()).withdrawn).toEqual(["Up"]);
    const attributes = { year: 2010, genres: ["Family"], stock: null };
    expect((await put({ Year: 2010, stock: null })).entries).toMatchObject([{ attributes, withdrawn: false }]);
    expect((await put({ year: 2010 })).entries).toEqual([]);
  });

  it("a column that the reader would ask about is read as a category", async () => {
    const store = await opened(newStore());
    await send(store, { user: "ana", item: "Heat", rating: 1 });
    await store.write({ kind: "item", rows: [{ id: "Up", attributes: { released: "03/04/2024", length: 96 } }] });
    const { data, notes } = await store.read();
    const types = data.space.dimensions[1].attributes.map(({ name, type }) => `${name} ${type}`);
    expect(types).toEqual(["length number", "released category"]);
    expect(notes[0].join("")).toContain("item.released as a category");
  });

  it("a reader sees each entry once and in order, while two connections write", async () => {
    const location = newStore();
    const stores = await Promise.all([opened(location), opened(location)]);
    const batch = (name) => Array.from({ length: 300 }, (_, k) => ({ id: `${name} ${k}`, user: name, item: `i${k}` }));
    const writes = Promise.all([..."abcdef"].map((name, k) => send(stores[k % 2], ...batch(name))));
    const seen = [];
    for (let after = 0; seen.length < 1800; ) {
      const { entries, to } = await stores[0].changes(after);
      seen.push(...entries);
      after = to;
    }
    const written = (await writes).flatMap(({ entries }) => entries);
    expect(seen).toEqual(written.sort((a, b) => a.position - b.position));
  });

  it("one holder has the lock at a time", async () => {
    const location = newStore();
    const [one, other] = [await opened(location), await opened(location)];
    const unlock = await one.lock();
    expect([await one.lock(), await other.lock()]).toEqual([undefined, undefined]);
    await unlock();
    await (await other.lock())();
  });

  it("a model comes back whole, and none from before a user was forgotten can return", async () => {
    const store = await opened(newStore());
    const { to } = await send(store, { user: "ana", item: "Up" });
    const bytes = Uint8Array.from({ length: 600_000 }, (_, k) => k % 251);
    expect(await store.saveModel(record(to), bytes)).toBe(true);
    expect(Buffer.compare((await store.loadModel()).bytes, bytes)).toBe(0);
    const { state } = await store.write({ kind: "forget", id: "ana" });
    await store.erase(state.forgot, { entries: true });
    expect(await store.loadModel()).toBeUndefined();
    expect(await store.saveModel(record(to, 2), bytes)).toBe(false);
    expect(await store.saveModel(record(state.forgot, 2), bytes)).toBe(true);
  });
});

describe("import", () => {
  const row = fc.record({
    user: fc.constantFrom("ana", "007", "7", "__proto__"),
    item: fc.constantFrom("Up", "Yes, Man", "NA"),
    rating: fc.constantFrom(-1, 0, 2.5, 5),
    mood: fc.constantFrom("glad", "Glad", "sad", ""),
    timestamp: fc.constantFrom("2024-06-01T23:30+05:30", "2024-06-01T20:00-08:00", "1717273800", "2024-06-30"),
  });

  test("keeps the Dataset of the table, and the same table again adds nothing", () =>
    fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1 }), fc.boolean(), async (rated, isLog) => {
        const rows = isLog ? rated.map(({ rating, ...rest }) => rest) : rated;
        const options = { context: ["mood", "timestamp"], implicit: isLog };
        const store = await opened(newFile());
        const { added } = await store.import(rows, options);
        const known = (data) => rowsOf(data).map(({ mood, ...rest }) => ({ ...rest, mood: mood?.toLowerCase() }));
        expect(known((await store.read()).data)).toEqual(known(dataset(rows, options)));
        expect(await store.import(rows, options)).toMatchObject({ added: 0, known: added });
      }),
      { numRuns: 12 },
    ));

  test("keeps attributes and their types, whatever marks the table used", async () => {
    const rows = [{ customer: "ana", film: "Up", stars: "4,5", city: "Lyon" }];
    const items = [
      { film: "Up", title: "Up", genres: "Family|Comedy", released: "29/05/2009", zip: "01234" },
      { film: "Heat", title: "Heat", genres: "Crime", released: "03/04/1995", zip: "NULL" },
    ];
    const options = { items, attributes: { city: [{ city: "Lyon", country: "France" }] }, types: { zip: "category" } };
    const store = await opened(newFile());
    await store.import(rows, options);
    const { data } = await store.read();
    expect(data.space.dimensions).toEqual(dataset(rows, options).space.dimensions);
    expect([...data.ratings]).toEqual([4.5]);
    await expect(store.import([{ user: "ana", item: "Up" }])).rejects.toThrow("holds ratings, and rows holds a log");
  });
});

describe("a file", () => {
  // Never save this fixture again. A new format gets another beside it.
  test("of format 1 opens whole, and takes a write", async () => {
    const path = newFile();
    copyFileSync(join(import.meta.dirname, "fixtures/format-1.db"), path);
    const store = await opened(path);
    const { data, withdrawn } = await store.read();
    expect(rowsOf(data)).toMatchObject([
      {
        user: "ana",
        item: "Up",
        rating: 1,
        exact: [Date.UTC(2024, 5, 1, 18, 30)],
        timestamp: "Saturday evening Jun-Aug",
      },
      { user: "ben", item: "Up", rating: 5, device: "laptop" },
      { user: "session:s1", item: "Heat", rating: 1 },
    ]);
    const attributes = data.space.dimensions.slice(0, 2).flatMap(({ attributes }) => attributes);
    expect(attributes.map(({ name, type }) => `${name} ${type}`)).toEqual(["age number", "genres set", "year number"]);
    expect(withdrawn).toEqual(["Heat"]);
    const { record, bytes } = await store.loadModel();
    expect([record.rows, ...bytes, ...(await store.forgotten(record.forgot)).users]).toEqual([4, 1, 2, 3, "chen"]);
    const { entries } = await send(
      store,
      { id: "e1", session: "s1", item: "Heat" },
      { id: "e3", user: "ana", item: "It" },
    );
    expect(entries).toMatchObject([{ user: "ana" }]);
  });

  test("that is new opens for two who ask at once", async () => {
    for (const path of Array.from({ length: 30 }, newFile)) {
      const [one, other] = await Promise.all([opened(path), opened(path)]);
      await send(one, { user: "ana", item: "Up" });
      expect((await other.changes(0)).entries).toHaveLength(1);
    }
  });

  test("is its owner's alone", async () => {
    const path = newFile();
    await opened(path);
    expect(statSync(path).mode & 0o077).toBe(0);
  });

  test("that is no store, is missing or is newer is refused, and left as it is", async () => {
    const path = newFile();
    await expect(openStore(path, { create: false })).rejects.toThrow("no such file");
    const text = "user,item\nana,Up\n".repeat(100);
    writeFileSync(path, text);
    await expect(openStore(path)).rejects.toThrow(/cannot open the store .*not a database/);
    expect(readFileSync(path, "utf8")).toBe(text);
    const newer = newFile();
    await opened(newer);
    new Libsql(newer).exec("update ctxrec_state set format = 99");
    await expect(openStore(newer)).rejects.toThrow("Upgrade ctxrec");
  });
});

test.skipIf(!postgres)("no message shows a URL's password", async () => {
  const missing = postgres.newStore().replace("/postgres?", "/missing?");
  for (const url of [missing, missing.replace("s3cret", "s3cret/x"), missing.replace("postgres:", "mysql:")])
    await expect(openStore(url)).rejects.toThrow(/^(?!.*s3cret).*store/);
});
