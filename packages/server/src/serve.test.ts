import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mean } from "@ctxrec/baselines";
import { dataset, train } from "@ctxrec/core";
import { saveFile } from "@ctxrec/core/node";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "./http/limits";
import { serve } from "./node";

const folder = await mkdtemp(join(tmpdir(), "ctxrec-serve-"));
const path = join(folder, "model");
const saveMean = async (rating) => saveFile(await train(mean(), dataset([{ user: "a", item: "b", rating }])), path);

beforeEach(() => saveMean(1));
afterAll(() => rm(folder, { recursive: true }));

async function started(options = {}) {
  const server = await serve(path, { plugins: [mean], port: 0, ...options });
  onTestFinished(server.close);
  return server;
}

/** By node:http, because fetch will not set Host. The request is left open. */
function open(url, headers = {}) {
  const sending = request(`${url}/predict`, { method: "POST", headers });
  const status = new Promise((resolve, reject) => {
    sending.on("response", (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
  return { sending, status };
}

function statusOf(url, headers) {
  const { sending, status } = open(url, headers);
  sending.end("{}");
  return status;
}

const estimate = async (url) => (await (await fetch(`${url}/predict`, { method: "POST", body: "{}" })).json()).estimate;

test("swaps in a new model without failing a request, and keeps it when the next is bad", async () => {
  const onSwap = vi.fn();
  const { url } = await started({ onSwap });
  const seen = new Set([await estimate(url)]);
  await saveMean(2);
  await vi.waitUntil(async () => seen.add(await estimate(url)).has(2), { timeout: 20_000, interval: 1 });
  expect([...seen]).toEqual([1, 2]);

  const told = (words) => vi.waitUntil(() => onSwap.mock.lastCall?.[0]?.message.includes(words), 20_000);
  await writeFile(path, (await readFile(path)).subarray(0, 100));
  await told("truncated");
  await rm(path);
  await told("no such file");
  expect(await estimate(url)).toBe(2);
  await saveMean(3);
  await vi.waitUntil(async () => (await estimate(url)) === 3, 20_000);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('ctxrec_model_swaps_total{result="loaded"} 2');
});

test("with no token, it listens on loopback and answers only to loopback's names", async () => {
  const { url } = await started();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const hosts = ["localhost:3000", "127.0.0.1", "[::1]:80", "example.com", "127.0.0.1.example.com"];
  expect(await Promise.all(hosts.map((host) => statusOf(url, { host })))).toEqual([200, 200, 200, 403, 403]);
});

test("a web page's form post is refused", async () => {
  expect(await statusOf((await started()).url, { origin: "null", "content-type": "text/plain" })).toBe(415);
});

test("behind a proxy, a token or the opt-out lets any name through", async () => {
  const host = "example.com";
  expect(await statusOf((await started({ token: "t" })).url, { host, authorization: "Bearer t" })).toBe(200);
  expect(await statusOf((await started({ allowAnonymous: true })).url, { host })).toBe(200);
});

test.each(["0.0.0.0", "::", ""])("the address %j needs a token or the opt-out", async (host) => {
  // With no model file, a broken guard would fail here rather than listen.
  await expect(serve(join(folder, "none"), { plugins: [], host })).rejects.toThrow("allowAnonymous");
});

test("says so when the port is taken", async () => {
  const port = Number(new URL((await started()).url).port);
  await expect(started({ port })).rejects.toThrow("address already in use");
});

test("refuses a long body before its end, whether or not it states its length", async () => {
  const { url } = await started();
  for (const headers of [{ "content-length": 1e10 }, {}]) {
    const { sending, status } = open(url, headers);
    sending.write(" ".repeat(LIMITS.bodyBytes + 1));
    expect(await status).toBe(413);
    sending.destroy();
  }
});

test("a request that is cut short is no fault of the server's", async () => {
  const onError = vi.fn();
  const { url } = await started({ onError });
  const { sending, status } = open(url, { expect: "100-continue" });
  sending.on("continue", () => sending.destroy());
  await expect(status).rejects.toThrow();
  await vi.waitUntil(async () => (await (await fetch(`${url}/metrics`)).text()).includes('status="400"} 1'), 20_000);
  expect(onError).not.toHaveBeenCalled();
});

test("closing answers the request under way", async () => {
  const { url, close } = await started();
  const { sending, status } = open(url, { expect: "100-continue" });
  await new Promise((arrived) => sending.on("continue", arrived));
  const closed = close();
  sending.end("{}");
  expect(await status).toBe(200);
  await closed;
});
