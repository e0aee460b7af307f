import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { biases } from "@ctxrec/baselines";
import { defineEstimator, perCell, train } from "@ctxrec/core";
import { openStore } from "@ctxrec/store";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { HAS_POSTGRES, startPostgres } from "../../../store/src/fixtures/postgres-server";
import { serve } from "../node";
import { Live } from "./live";

const root = mkdtempSync(join(tmpdir(), "ctxrec-live-"));
afterAll(() => rmSync(root, { recursive: true }));
const newFile = () => join(mkdtempSync(join(root, "store-")), "events.db");
const bytesBeside = (path) =>
  readdirSync(join(path, ".."))
    .map((name) => readFileSync(join(path, "..", name), "latin1"))
    .join();
const until = (isDone) => vi.waitUntil(isDone, { timeout: 60_000, interval: 20 });

async function started(location = newFile(), options = {}) {
  const store = await openStore(location);
  const fit = vi.fn((data) => train(biases(), data));
  const server = await serve(store, { plugins: [biases], fit, port: 0, refitAfter: 1e6, ...options });
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= server.close().then(store.close));
  onTestFinished(close);
  async function call(method, path, body, headers = {}) {
    const response = await fetch(server.url + path, { method, body: JSON.stringify(body), headers });
    return { status: response.status, ...(await response.json()) };
  }
  return {
    ...{ url: server.url, store, fit, close, call },
    send: (...events) => call("POST", "/feedback", { events }),
    list: async (query = {}) => (await call("POST", "/recommend", query)).results.map(({ item }) => item),
    metric: async (name) =>
      Number((await (await fetch(`${server.url}/metrics`)).text()).split(`\n${name} `)[1]?.split("\n")[0]),
  };
}

/** Everyone likes Up more than Heat, and Heat more than Saw. */
const RATINGS = ["ana", "ben", "chen", "dara", "eli", "fay", "gus"].flatMap((user) =>
  Object.entries({ Up: 5, Heat: 3, Saw: 1 }).map(([item, rating]) => ({ user, item, rating })),
);

async function withRatings(...args) {
  const server = await started(...args);
  await server.send(...RATINGS);
  expect(await server.list()).toEqual(["Up", "Heat", "Saw"]);
  return server;
}

test("from an empty store, the next list reflects each write, and only the first needs a fit", async () => {
  const { call, send, list, fit, metric } = await started();
  expect(await call("POST", "/recommend", {})).toMatchObject({
    status: 200,
    results: [],
    empty: { cause: "no-events" },
  });
  expect(await call("PUT", "/items", { rows: [{ id: "Up", genre: "Family" }] })).toEqual({ status: 200, changed: 1 });
  expect(await send(...RATINGS)).toEqual({ status: 200, changed: 21 });
  expect(await list({ user: "zoe" })).toEqual(["Up", "Heat", "Saw"]);
  const event = { id: 1, user: "zoe", item: "Up", rating: 5 };
  expect([(await send(event)).changed, (await send(event)).changed]).toEqual([1, 0]);
  expect(await list({ user: "zoe" })).toEqual(["Heat", "Saw"]);
  await call("PUT", "/items", {
    rows: [
      { id: "Saw", genre: "Horror" },
      { id: "It", genre: "Horror" },
    ],
  });
  expect(await list({ where: { genre: "Horror" } })).toEqual(["It", "Saw"]);
  await call("DELETE", "/items/Saw");
  await send({ user: "zoe", item: "Saw", rating: 5 });
  expect(await list({ where: { genre: "Horror" } })).toEqual(["It"]);
  await call("PUT", "/items", { rows: [{ id: "Saw" }] });
  expect(await list({ where: { genre: "Horror" } })).toEqual(["It", "Saw"]);
  expect(fit).toHaveBeenCalledOnce();
  expect([await metric('ctxrec_events_total{result="added"}'), await metric("ctxrec_model_ratings")]).toEqual([23, 23]);
});

test("a session stands in for a user who is left out or has just signed up", async () => {
  const { send, list } = await withRatings();
  await send({ session: "s1", item: "Up", rating: 5 });
  for (const user of [undefined, "new"]) expect(await list({ user, session: "s1" })).toEqual(["Heat", "Saw"]);
  expect(await list({ user: "ana", session: "s1" })).toEqual([]);
});

test("a new context is flagged until events bring it, and a slip is still refused", async () => {
  const { call, send } = await withRatings();
  const ask = (context) => call("POST", "/predict", { item: "Up", context });
  expect((await ask({ weather: "rain" })).unknown).toEqual([{ dimension: "weather", value: "rain" }]);
  await send(...RATINGS.map((event, k) => ({ ...event, context: { weather: k % 2 ? "rain" : "sun" } })));
  expect(await ask({ weather: "rain" })).toMatchObject({ status: 200, unknown: [] });
  expect((await ask({ wether: "rain" })).error).toContain('Did you mean "weather"?');
});

test("a batch with a bad event is refused whole, naming it", async () => {
  const { send, store } = await withRatings();
  const before = (await store.changes()).state;
  const good = { user: "zoe", item: "Up", rating: 4 };
  for (const bad of [
    { rating: 1717171717 },
    { rating: "4" },
    { rating: null },
    { usr: 1 },
    { item: "a\0" },
    { user: 2 ** 53 },
  ])
    expect(await send(good, { ...good, ...bad })).toEqual({ status: 400, error: expect.stringContaining("events.1") });
  expect((await store.changes()).state).toEqual(before);
});

test("a young store takes a rating that its first few made look far off", async () => {
  const { send, list } = await started();
  await send({ user: "ana", item: "Up", rating: 5 }, { user: "ana", item: "Heat", rating: 4.5 });
  await list();
  await send({ user: "ana", item: "Saw", rating: 1 }, { user: "ben", item: "It", rating: 5 });
  expect((await list()).toSorted()).toEqual(["Heat", "It", "Saw", "Up"]);
});

describe("a list does not settle for a fit that read the store too soon", () => {
  const answer = vi.spyOn(Live.prototype, "answer");
  const putTitle = ({ call }) => call("PUT", "/items", { rows: [{ id: "Up", title: "Up (2009)" }] });

  /** The list that is asked for during the next fit, after a write which that fit has not read. */
  function listDuringFit(server, write) {
    answer.mockClear();
    return new Promise((resolve) =>
      server.fit.mockImplementationOnce(async (data) => {
        await write(server);
        resolve(server.call("POST", "/recommend", { n: 1 }));
        await until(() => answer.mock.lastCall);
        return train(biases(), data);
      }),
    );
  }

  test("for a new attribute, during the first fit", async () => {
    const server = await started();
    const list = listDuringFit(server, putTitle);
    await server.send(...RATINGS);
    expect((await list).results).toMatchObject([{ item: "Up", label: "Up (2009)" }]);
  });

  test("for a rating that no update can take", async () => {
    const server = await started();
    await server.send(...RATINGS.slice(0, 3));
    await server.list();
    const list = listDuringFit(server, ({ send }) => send({ user: "ana", item: "It", rating: 100 }));
    await putTitle(server);
    expect((await list).results).toMatchObject([{ item: "It" }]);
  });

  test("for a new attribute, when every user had been deleted", async () => {
    const server = await started();
    await server.send(...RATINGS.slice(0, 3));
    await server.list();
    await server.call("DELETE", "/users/ana");
    await putTitle(server);
    await server.list();
    await server.send(...RATINGS);
    expect((await server.call("POST", "/recommend", { n: 1 })).results).toMatchObject([{ label: "Up (2009)" }]);
  });
});

test("it restarts from its last model and the events since, and refits for another method", async () => {
  const path = newFile();
  const first = await withRatings(path);
  await first.send({ user: "zoe", item: "Up", rating: 5 });
  await first.call("DELETE", "/items/Saw");
  await first.close();
  const second = await started(path);
  expect(await second.list({ user: "zoe" })).toEqual(["Heat"]);
  expect(second.fit).not.toHaveBeenCalled();
  await second.close();
  const third = await started(path, { recipe: "another" });
  await until(async () => (await third.metric("ctxrec_changes_since_fit")) === 0);
  expect(await third.list({ user: "zoe" })).toEqual(["Heat"]);
});

test("a refit that fails leaves the old model serving and learning, and is tried again", async () => {
  const onRefit = vi.fn();
  const { send, list, fit, metric } = await withRatings(newFile(), { refitAfter: 1, onRefit });
  fit.mockRejectedValueOnce(new Error("no luck"));
  await send({ user: "zoe", item: "Up", rating: 5 });
  await until(() => onRefit.mock.lastCall[0].message === "no luck");
  expect(await list({ user: "zoe" })).toEqual(["Heat", "Saw"]);
  await until(async () => (await metric('ctxrec_refits_total{result="done"}')) === 2);
});

describe("a deleted user", () => {
  const secret = { user: "secret-id", item: "Up", rating: 5 };

  test("leaves no byte on disk, and the model stays", async () => {
    const path = newFile();
    const { call, send, list, store, fit } = await started(path);
    await call("PUT", "/users", { rows: [{ id: "secret-id", email: "secret@example.com" }] });
    await send(...RATINGS, secret);
    expect(await list({ user: "secret-id" })).toEqual(["Heat", "Saw"]);
    expect(await call("DELETE", "/users/secret-id")).toEqual({ status: 200, changed: 1 });
    expect(bytesBeside(path)).not.toContain("secret");
    expect(await list({ user: "secret-id" })).toEqual(["Up", "Heat", "Saw"]);
    expect([await store.loadModel(), fit.mock.calls.length]).toEqual([expect.anything(), 1]);
    expect(await call("DELETE", "/users/secret-id")).toEqual({ status: 200, changed: 0 });
  });

  test("does not come back with a refit that had already read them", async () => {
    const path = newFile();
    const { call, send, list, fit, store } = await withRatings(path, { refitAfter: 1 });
    let deleted: Promise<unknown> | undefined;
    fit.mockImplementationOnce(async (data) => {
      deleted = call("DELETE", "/users/secret-id");
      await until(async () => (await store.changes()).state.forgot > 0);
      return train(biases(), data);
    });
    await send(secret);
    await until(() => deleted !== undefined);
    await deleted;
    expect(bytesBeside(path)).not.toContain("secret");
    expect(await list({ user: "secret-id" })).toEqual(["Up", "Heat", "Saw"]);
  });

  test("goes from a model that cannot update, too", async () => {
    const restore = () => ({ score: perCell(() => 3), save: () => null });
    const create = () => ({ fit: restore, restore });
    const rigid = defineEstimator({ id: "rigid", description: "", options: z.object({}), create });
    const path = newFile();
    const { call, send, list } = await started(path, { plugins: [rigid], fit: (data) => train(rigid(), data) });
    await send(...RATINGS, secret);
    expect(await list({ user: "secret-id" })).toHaveLength(2);
    await call("DELETE", "/users/secret-id");
    expect(bytesBeside(path)).not.toContain("secret");
    expect(await list({ user: "secret-id" })).toHaveLength(3);
  });
});

describe("with allowAnonymous", () => {
  test("anyone may ask, and only the token's holder may write", async () => {
    const { call, send } = await started(newFile(), { allowAnonymous: true, token: "t" });
    const statuses = [call("POST", "/recommend", {}), send(...RATINGS), call("DELETE", "/users/ana")];
    expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([200, 401, 401]);
    expect((await call("DELETE", "/users/ana", undefined, { authorization: "Bearer t" })).status).toBe(200);
  });

  test("and no token, a write that is addressed to another name is refused", async () => {
    const { url } = await started(newFile(), { allowAnonymous: true });
    const statusFor = (host) =>
      new Promise((resolve) =>
        request(`${url}/users/ana`, { method: "DELETE", headers: { host } }, (response) =>
          resolve(response.resume().statusCode),
        ).end(),
      );
    expect([await statusFor("example.com"), await statusFor("localhost")]).toEqual([401, 200]);
  });
});

test.skipIf(!HAS_POSTGRES)("two servers on Postgres converge, also across its restart", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const location = postgres.newStore();
  let [running, most] = [0, 0];
  async function fit(data) {
    most = Math.max(most, ++running);
    await new Promise((resume) => setTimeout(resume, 300));
    running--;
    return train(biases(), data);
  }
  const servers = await Promise.all([1, 2].map(() => started(location, { fit, refitAfter: 1 })));
  const [one, other] = servers;
  const both = (ask) => Promise.all(servers.map(ask));
  const allList = (user, items) =>
    until(async () => (await both(({ list }) => list({ user }))).every((list) => `${list}` === items));

  await Promise.all([one.send(...RATINGS.slice(0, 9)), other.send(...RATINGS.slice(9))]);
  await one.send({ user: "zoe", item: "Up", rating: 5 });
  await allList("zoe", "Heat,Saw");

  await postgres.stop();
  const event = { id: "e", user: "zoe", item: "Heat", rating: 2 };
  expect(await both(async ({ send }) => (await send(event)).status)).toEqual([503, 503]);
  await allList("zoe", "Heat,Saw");

  await postgres.start();
  expect((await both(async ({ send }) => (await send(event)).changed)).toSorted()).toEqual([0, 1]);
  await allList("zoe", "Saw");
  await other.call("DELETE", "/users/ana");
  await allList("ana", "Up,Heat,Saw");
  await until(async () =>
    (await both(({ metric }) => metric("ctxrec_changes_since_fit"))).every((count) => count === 0),
  );
  const [first, second] = await both(({ call }) => call("POST", "/recommend", { user: "zoe" }));
  expect([first, most]).toEqual([second, 1]);
  expect(await both(({ metric }) => metric("ctxrec_model_ratings"))).toEqual([20, 20]);
});
