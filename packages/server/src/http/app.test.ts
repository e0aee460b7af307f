import { biases } from "@ctxrec/baselines";
import { dataset, defineEstimator, perCell, train } from "@ctxrec/core";
import { cinema } from "@ctxrec/testing";
import fc from "fast-check";
import { Hono } from "hono";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { createApp } from "..";
import { LIMITS } from "./limits";
import { QUERIES } from "./queries";

const movies = await train(biases(), cinema({ users: 30 }));
const [film, other] = movies.space.dimensions[1].members;
const app = createApp(movies);

async function post(path, body, { to = app, headers = {} } = {}) {
  const sent = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
  const response = await to.request(path, { method: "POST", body: sent, headers });
  return { status: response.status, body: await response.json() };
}

const stub = (model) =>
  defineEstimator({ id: "stub", description: "", options: z.object({}), create: () => ({ fit: () => model }) })();
const pair = dataset([
  { user: "ana", item: "up", rating: 1 },
  { user: "ben", item: "up", rating: 5 },
]);

describe("answers", () => {
  const query = { user: "ana", context: { companion: "kids" } };
  const cell = { ...query, item: film };
  const ratings = [{ item: film, rating: 1 }];
  const boost = [{ where: { genres: "Family" }, factor: 2 }];
  const row = { offset: 2, diversity: 0.5, diversityBy: "genres", boost, pin: [film], reasons: true };

  test.each([
    ["/recommend", { ...query, n: 3 }, () => movies.recommend(query, { n: 3 })],
    ["/recommend", { user: "ana", n: null, allow: null }, () => movies.recommend({ user: "ana" })],
    ["/recommend", { ratings }, () => movies.recommend({ ratings })],
    ["/recommend", { ...cell, target: ["time"] }, () => movies.recommend(cell, { target: "time" })],
    ["/predict", cell, () => movies.predict(cell)],
    [
      "/predict",
      { queries: [cell, { user: 7 }] },
      () => ({ predictions: [cell, { user: "7" }].map((q) => movies.predict(q)) }),
    ],
    ["/similar", { items: [film, other], offset: 1 }, () => movies.similar({ items: [film, other] }, { offset: 1 })],
    ["/recommend", { users: ["ana", "ben"], ...row }, () => movies.recommend({ users: ["ana", "ben"] }, row)],
    ["/recommend", { user: "ana", n: 0 }, () => movies.recommend({ user: "ana" }, { n: 0 })],
    ["/explain", cell, () => movies.explain(cell)],
    ["/similar", { item: film, n: 2 }, () => movies.similar({ item: film }, { n: 2 })],
  ])("%s %j is the library's, in the documented shape", async (path, request, expected) => {
    const { status, body } = await post(path, request);
    expect({ status, body }).toEqual({ status: 200, body: expected() });
    expect(QUERIES.find((route) => route.path === path).response.parse(body)).toEqual(body);
  });

  test("come from whichever model is current", async () => {
    let current = movies;
    const to = createApp(() => current);
    current = await train(biases(), pair);
    expect((await post("/recommend", {}, { to })).body.results).toMatchObject([{ item: "up" }]);
  });
});

describe("refusals", () => {
  test.each([
    ["/recommend", "{", 400, "not JSON"],
    ["/recommend", "", 400, "not JSON"],
    ["/recommend", Uint8Array.of(34, 0xff, 34), 400, "UTF-8"],
    ["/recommend", "[]", 400, "JSON object"],
    ["/recommend", '{"user":9007199254740993}', 400, "give it as a string"],
    ["/recommend", { usr: "ana" }, 400, 'Did you mean "user"?'],
    ["/recommend", { context: { compnion: "kids" } }, 400, 'Did you mean "companion"?'],
    ["/recommend", { n: "5" }, 400, '"n"'],
    ["/recommend", { n: LIMITS.n + 1 }, 400, "1000"],
    ["/recommend", { offset: LIMITS.depth + 1 }, 400, "5000"],
    ["/similar", { item: film, shortlist: LIMITS.depth + 1 }, 400, "5000"],
    ["/recommend", { maxCombinations: 1e9 }, 400, "unknown"],
    ["/recommend", { ratings: Array(LIMITS.batch + 1).fill({ item: 1 }) }, 400, "1000"],
    ["/recommend", { deny: Array(LIMITS.values).fill(1) }, 400, "20000 values"],
    ["/recommend", { where: { ...Array(LIMITS.names + 1).fill(1) } }, 400, "100 names"],
    ["/recommend", `{"user":${"[".repeat(400_000)}${"]".repeat(400_000)}}`, 400, "20000 values"],
    ["/recommend", { user: "a".repeat(LIMITS.bodyBytes) }, 413, "limit"],
    ["/predict", { queries: Array(LIMITS.batch + 1).fill({}) }, 400, "1000"],
    ["/predict", { queries: [], user: "ana" }, 400, "not both"],
    ["/metrics", {}, 405, "takes GET"],
    ["/recomend", {}, 404, "no such route"],
  ])("%s, case %#", async (path, request, status, message) => {
    expect(await post(path, request)).toEqual({ status, body: { error: expect.stringContaining(message) } });
  });

  test("too many combinations are refused before any is scored", async () => {
    const score = vi.fn();
    const rows = Array.from({ length: 1200 }, (_, k) => ({ user: k % 7, item: k, rating: k % 5, shop: `s${k % 100}` }));
    const to = createApp(await train(stub({ score }), dataset(rows)));
    expect((await post("/recommend", { target: ["item", "shop"] }, { to })).body.error).toContain("120,000");
    expect(score).not.toHaveBeenCalled();
  });

  test("a model's own fault is logged, and not shown", async () => {
    const onError = vi.fn();
    const to = createApp(await train(stub({ score: () => JSON.parse("secret") }), pair), { onError });
    expect(await post("/predict", {}, { to })).toEqual({
      status: 500,
      body: { error: expect.not.stringContaining("secret") },
    });
    expect(onError).toHaveBeenCalledOnce();
  });

  test("no body gets a 500, or an answer of another shape", async () => {
    const word = fc.constantFrom(
      ...["ana", film, "item", "user", "genres", "released", "title", "time", "kids", "companion"],
      ...["low", "context", "in", "gt", "all", "rating", "__proto__", "constructor", ""],
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        word,
        fc.nat(6),
        fc.double(),
        fc.jsonValue({ maxDepth: 1 }),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(word, tie("value"), { maxKeys: 2 }),
      ),
    }));
    const open = createApp(movies, { exposeUsers: true });
    let answered = 0;
    for (const { path, request, response } of QUERIES) {
      const shaped = fc.dictionary(fc.constantFrom(...Object.keys(request.shape)), value, { maxKeys: 3 });
      const check = async (sent) => {
        const { status, body } = await post(path, sent, { to: open });
        expect([200, 400]).toContain(status);
        if (status === 200 && response.parse(body)) answered++;
      };
      await fc.assert(fc.asyncProperty(fc.oneof({ arbitrary: shaped, weight: 8 }, fc.uint8Array(), fc.json()), check), {
        numRuns: 500,
      });
    }
    expect(answered).toBeGreaterThan(200);
  });
});

describe("privacy", () => {
  test("an explanation leaves out its evidence, even where users may be listed", async () => {
    const explain = () => [{ text: "people like you", effect: 3, evidence: [{ user: "ben", rating: 5 }], by: "ben" }];
    const to = createApp(await train(stub({ score: perCell(() => 3), explain }), pair), { exposeUsers: true });
    const { body } = await post("/explain", { user: "ana", item: "up" }, { to });
    expect(body.text).toBe("+3.00: people like you");
    const list = (await post("/recommend", { user: "ana", met: "never", reasons: true }, { to })).body;
    expect(list.results[0].reasons).toEqual([{ text: "people like you", effect: 3 }]);
    expect(JSON.stringify([body, list])).not.toContain("ben");
  });

  test("an address that the user fixes is listed only where users may be, and is never suggested", async () => {
    const rows = Array.from({ length: 60 }, (_, k) => ({
      user: k % 6,
      item: `i${k % 20}`,
      rating: k % 5,
      contact: `person${k % 6}@example.com`,
    }));
    const model = await train(biases(), dataset(rows));
    const [hidden, exposed] = [false, true].map((exposeUsers) => ({ to: createApp(model, { exposeUsers }) }));
    expect((await post("/recommend", { item: "i1", target: "contact" }, hidden)).status).toBe(403);
    expect(
      (await post("/recommend", { item: "i1", target: "contact", met: "never" }, exposed)).body.results,
    ).toHaveLength(6);
    const slip = { contact: "person1@exampel.com" };
    for (const [path, request] of [
      ["/predict", { item: "i1", context: slip }],
      ["/explain", { item: "i1", context: slip }],
      ["/recommend", { where: slip }],
      ["/recommend", { boost: [{ where: slip, factor: 2 }] }],
      ["/recommend", { diversityBy: "contact", maxPer: { contact: 1 }, reasons: true }],
    ])
      expect(JSON.stringify(await post(path, request, hidden))).not.toContain("@example.com");
  });

  test.each([
    ["/similar", { user: "ana" }],
    ["/recommend", { item: film, target: "user" }],
    ["/recommend", { item: film, target: ["time", "USER"] }],
    ["/recommend", { item: film, target: "age" }],
  ])("%s %j needs exposeUsers", async (path, request) => {
    expect((await post(path, request)).status).toBe(403);
    const { body } = await post(path, request, { to: createApp(movies, { exposeUsers: true }) });
    expect(body.results.length).toBeGreaterThan(0);
  });

  test("a near miss of a user's id gets no suggestion", async () => {
    expect((await post("/predict", { user: "anna" })).body.unknown).toEqual([{ dimension: "user", value: "anna" }]);
  });

  test("a web page cannot post without asking first", async () => {
    const from = (type) => post("/recommend", {}, { headers: { origin: "https://example.com", "content-type": type } });
    expect((await from("text/plain; application/json")).status).toBe(415);
    expect((await from("application/json; charset=utf-8")).status).toBe(200);
    const preflight = await app.request("/recommend", {
      method: "OPTIONS",
      headers: { origin: "https://example.com" },
    });
    expect(preflight.headers.has("access-control-allow-origin")).toBe(false);
  });
});

describe("a token", () => {
  const to = createApp(movies, { token: "s3cret" });

  test("guards every route but /health", async () => {
    const asking = (authorization) => post("/recommend", {}, { to, headers: authorization ? { authorization } : {} });
    const statuses = await Promise.all([undefined, "Bearer s3cre", "Bearer s3crets", "Bearer s3cret"].map(asking));
    expect(statuses.map(({ status }) => status)).toEqual([401, 401, 401, 200]);
    const gets = await Promise.all(["/health", "/metrics", "/openapi.json"].map((path) => to.request(path)));
    expect(gets.map(({ status }) => status)).toEqual([200, 401, 401]);
  });

  test("may not be empty", () => {
    expect(() => createApp(movies, { token: "" })).toThrow("the token must be");
  });

  test("leaves a host app's routes alone, and works after its middleware has read the body", async () => {
    const host = new Hono()
      .use("/api/recommend", async (c, next) => c.req.json().then(next))
      .route("/api", to)
      .get("/api/mine", (c) => c.text("mine"));
    const headers = { authorization: "Bearer s3cret" };
    expect((await host.request("/api/mine")).status).toBe(200);
    expect((await post("/api/recommend", { n: 2 }, { to: host, headers })).body.results).toHaveLength(2);
    expect((await (await host.request("/api/openapi.json", { headers })).json()).servers).toEqual([{ url: "/api" }]);
  });
});

test("metrics count requests by route and status", async () => {
  const to = createApp(movies);
  for (const body of [{}, {}, { n: -1 }]) await post("/recommend", body, { to });
  const lines = (await (await to.request("/metrics")).text()).split("\n");
  expect(lines).toContain('ctxrec_requests_total{route="/recommend",status="200"} 2');
  expect(lines).toContain('ctxrec_requests_total{route="/recommend",status="400"} 1');
  expect(lines).toContain('ctxrec_request_duration_seconds_bucket{route="/recommend",le="+Inf"} 3');
});
