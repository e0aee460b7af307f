import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { popularity } from "@ctxrec/baselines";
import { train } from "@ctxrec/core";
import { serve } from "@ctxrec/server/node";
import { openStore } from "@ctxrec/store";
import { afterAll, expect, test, vi } from "vitest";
import { createClient } from ".";

const folder = mkdtempSync(join(tmpdir(), "ctxrec-client-"));
const store = await openStore(join(folder, "events.db"));
const fit = (data) => train(popularity(), data);
const { url, close } = await serve(store, { plugins: [popularity], fit, port: 0, token: "s3cret" });
afterAll(() =>
  close()
    .then(store.close)
    .then(() => rmSync(folder, { recursive: true })),
);

test("an event whose answer is lost is sent again, and counts once", async () => {
  const lossy = vi
    .fn(fetch)
    .mockImplementationOnce((...args) => fetch(...args).then(() => Promise.reject(new TypeError())));
  await createClient(url, { token: "s3cret", fetch: lossy }).feedback([{ user: "ana", item: "Up" }]);
  expect(lossy).toHaveBeenCalledTimes(2);
  expect([...(await store.read()).data.ratings]).toEqual([1]);
});

test("each method reaches its route, with any id", async () => {
  const client = createClient(`${url}/`, { token: "s3cret" });
  const id = "a/b?c #%é";
  await client.feedback([{ user: id, item: id }]);
  expect(await client.putItems([{ id, title: "Odd" }])).toEqual({ changed: 1 });
  expect(await client.putUsers([{ id, age: 30 }])).toEqual({ changed: 1 });
  expect((await client.recommend({ user: 2n ** 64n, allow: [id] })).results).toMatchObject([
    { item: id, label: "Odd" },
  ]);
  expect((await client.predict({ queries: [{ item: id }] })).predictions).toEqual([await client.predict({ item: id })]);
  expect(await client.explain({ item: id })).toHaveProperty("text");
  expect(await client.similar({ item: id })).toHaveProperty("results");
  expect([await client.deleteItem(id), await client.deleteUser(id)]).toEqual([{ changed: 1 }, { changed: 1 }]);
});

test("a refusal has the server's words and status, and is not tried again", async () => {
  const counted = vi.fn(fetch);
  await expect(createClient(url, { token: "s3cret", fetch: counted }).recommend({ usr: "ana" })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining('Did you mean "user"?'),
  });
  expect(counted).toHaveBeenCalledOnce();
});

test("it gives up after its retries", async () => {
  const down = vi.fn(() => new Response("<h1>Bad gateway</h1>", { status: 502 }));
  await expect(createClient(url, { fetch: down, retries: 1 }).recommend()).rejects.toThrow("the server answered 502");
  expect(down).toHaveBeenCalledTimes(2);
});
