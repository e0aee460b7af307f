import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:tls";
import { biases, mean } from "@ctxrec/baselines";
import { train } from "@ctxrec/core";
import { byRow, type Executor, evaluate, listsForAll, tune } from "@ctxrec/evaluate";
import { serialiseInput } from "@ctxrec/evaluate/node";
import { simulate } from "@ctxrec/testing";
import type { Redis } from "ioredis";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { bundle, withoutTimes } from "../../evaluate/src/fixtures/bundle";
import { cellMeans } from "../../evaluate/src/fixtures/estimators";
import { getInput, putInput } from "./blobs";
import { kill, printed, SERVER, startRedis } from "./fixtures/redis-server";
import { queueExecutor } from "./index";
import { connect, inputKey } from "./redis";

if (!SERVER) process.stderr.write("Skipping the cluster's tests: there is no redis-server or valkey-server on PATH.\n");

test("a URL that is not Redis's is refused without showing it", async () => {
  await expect(queueExecutor("http://me:secret@")).rejects.toThrow(/^(?!.*secret)the queue must be a URL/);
});

test.each(["rediss", "REDISS"])("%s:// speaks TLS, and sends the server's name", async (scheme) => {
  const asked = [];
  function SNICallback(name, done) {
    asked.push(name);
    done(new Error("no certificate"));
  }
  const server = createServer({ SNICallback }).listen(0, "localhost");
  await once(server, "listening");
  await expect(queueExecutor(`${scheme}://localhost:${server.address().port}`)).rejects.toThrow("cannot use the queue");
  server.close();
  expect(asked).toEqual(["localhost"]);
});

describe.skipIf(!SERVER)("on a real Redis", () => {
  const here = import.meta.dirname;
  const built = bundle(`${here}/fixtures/worker.ts`, `${here}/../../evaluate/src/fixtures/thread.ts`);
  const data = simulate({ rows: 2000, signal: 2 });
  const options = { splitters: [byRow({ folds: 3 })], lists: 20 };
  const estimators = [cellMeans(), biases()];
  let server: Awaited<ReturnType<typeof startRedis>>;
  let client: Redis;
  let executor: Executor;
  let workers: ChildProcess[];
  let notes: string[];

  beforeEach(async () => {
    [workers, notes] = [[], []];
    server = await startRedis();
    client = await connect(server.url);
    executor = await queueExecutor(server.url, { onNote: (text) => notes.push(text) });
  });

  afterEach(async () => {
    await executor.close();
    client.disconnect();
    await Promise.all([...workers.map(kill), server.stop()]);
  });

  async function startWorkers(count) {
    const args = [`${built}/worker.cjs`, server.url, `${built}/thread.cjs`];
    const env = { ...process.env, NODE_PATH: `${here}/../../evaluate/node_modules` };
    workers = Array.from({ length: count }, () => spawn(process.execPath, args, { env }));
    await Promise.all(workers.map((worker) => printed(worker, "ready")));
  }

  async function expectLocalFigures(meanwhile) {
    const [remote] = await Promise.all([evaluate(estimators, data, { ...options, executor }), meanwhile]);
    expect(remote.verdict.answer).toBe("context helps");
    expect(withoutTimes(remote)).toBe(withoutTimes(await evaluate(estimators, data, options)));
  }

  test("two workers give the figures of a local run, and the data travels once", async () => {
    await startWorkers(2);
    await expectLocalFigures(Promise.all(workers.map((worker) => printed(worker, "took a job"))));
    // The ratings and the split: one upload each, and for each worker one read and one look past the end.
    const calls = await client.info("commandstats");
    expect(calls).toContain("cmdstat_rename:calls=2,");
    expect(calls).toContain("cmdstat_lindex:calls=8,");
  });

  test("so they do when one is killed in the middle of a job", async () => {
    await startWorkers(2);
    await expectLocalFigures(printed(workers[0], "took a job").then(() => kill(workers[0])));
  });

  test("so they do when Redis restarts and has lost everything", async () => {
    await startWorkers(2);
    await expectLocalFigures(printed(workers[0], "took a job").then(server.stop).then(server.start));
    expect(notes[0]).toMatch(/^Lost the queue at 127.0.0.1:\d+;/);
  });

  test("a search and lists for all users equal the local ones, and a worker runs only its own plugins", async () => {
    await startWorkers(1);
    const search = { over: { shrink: [1, 1000] }, inner: byRow({ folds: 2 }) };
    const remote = await tune(cellMeans, data, { ...search, executor });
    expect(withoutTimes(remote)).toBe(withoutTimes(await tune(cellMeans, data, search)));

    const recommender = await train(biases(), simulate({ rows: 4000, users: 1200 }));
    const { name, members } = recommender.space.dimensions[2];
    const asked = [{ context: { [name]: members[1] } }, { n: 3, met: "context" }];
    const lists = [];
    for await (const batch of listsForAll(recommender, executor, ...asked)) lists.push(...batch);
    expect(lists).toEqual([...recommender.recommendAll(...asked)]);

    const stranger = { ...mean(), toJSON: () => ({ use: "stranger" }) };
    const { splits } = await evaluate([stranger], data, { ...options, executor });
    expect(splits[0].results[0].error).toContain('unknown estimator "stranger"');
  });

  test("with no worker it says so, and closing takes its jobs back", async () => {
    const waiting = expect(evaluate([mean()], data, { ...options, executor })).rejects.toThrow("was closed");
    await vi.waitFor(() => expect(notes[0]).toContain("Waiting for a worker"), 10_000);
    await executor.close();
    await waiting;
    expect(await client.llen("bull:ctxrec-2:wait")).toBe(0);
  });

  test("a wrong password, a stopped server and one that never returns each end in a message", async () => {
    await expect(queueExecutor(server.url.replace("for-this", "secret"))).rejects.toThrow(/^(?!.*secret).*WRONGPASS/);
    const impatient = await queueExecutor(server.url, { patienceMs: 200 });
    await server.stop();
    await expect(evaluate([mean()], data, { ...options, executor: impatient })).rejects.toThrow("did not come back");
    await expect(queueExecutor(server.url)).rejects.toThrow("ECONNREFUSED");
    await server.start();
    await impatient.close();
  });

  const listsJob = { task: "lists", users: ["ana@example.org"], query: {} };

  async function contentsOf(key) {
    const [command, ...rest] = {
      string: ["get"],
      hash: ["hgetall"],
      stream: ["xrange", "-", "+"],
      list: ["lrange", 0, -1],
      zset: ["zrange", 0, -1],
    }[await client.type(key)];
    return JSON.stringify(await client.call(command, key, ...rest));
  }

  /** The seconds that each key with this text has left, or -1 if it never expires. */
  async function livesOf(text) {
    const lives = [];
    for (const key of await client.keys("*"))
      if ((await contentsOf(key)).includes(text)) lives.push(await client.ttl(key));
    return lives;
  }

  test("whatever holds a user's id expires, and goes at once with the job", async () => {
    executor.run(listsJob, [{ model: "of ben@example.org" }]).catch(() => {});
    await vi.waitFor(async () => expect(await client.llen("bull:ctxrec-2:wait")).toBe(1), 10_000);
    expect(await livesOf("@example.org")).toEqual([expect.closeTo(3600, -2), expect.closeTo(3600, -2)]);
    await executor.close();
    expect(await livesOf("ana@")).toEqual([]);
  });

  test("closing while the jobs are on their way leaves none", async () => {
    const monitor = await client.monitor();
    const closed = new Promise((resolve) =>
      monitor.on(
        "monitor",
        (_, [command, key]) => command === "set" && key.includes("ticket") && resolve(executor.close()),
      ),
    );
    for (let k = 0; k < 200; k++) executor.run(listsJob, []).catch(() => {});
    await closed;
    monitor.disconnect();
    expect([await client.llen("bull:ctxrec-2:wait"), await livesOf("ana@")]).toEqual([0, []]);
  });

  test("a frozen server is named, whether it froze before or after the start", async () => {
    const impatient = await queueExecutor(server.url, { patienceMs: 500, onNote: (text) => notes.push(text) });
    server.signal("SIGSTOP");
    const refused = expect(queueExecutor(server.url, { patienceMs: 500 })).rejects.toThrow("it does not answer");
    await expect(impatient.run(listsJob, [])).rejects.toThrow(/the queue at 127.0.0.1:\d+ has stopped answering/);
    await refused;
    expect(notes[0]).toMatch(/does not answer; waiting for it/);
    server.signal("SIGCONT");
    await impatient.close();
  });

  test("a full server is named, whether it filled before or after the jobs were sent", async () => {
    const later = await queueExecutor(server.url);
    const waiting = expect(executor.run(listsJob, [])).rejects.toThrow("is full");
    await vi.waitFor(async () => expect(await client.llen("bull:ctxrec-2:wait")).toBe(1), 10_000);
    await client.config("SET", "maxmemory", 1);
    await expect(later.run(listsJob, [data])).rejects.toThrow(/is full.*maxmemory/);
    await Promise.all([waiting, later.close()]);
  });

  test("so is one that makes room by dropping the data", async () => {
    await startWorkers(1);
    await client.config("SET", "maxmemory", "5500kb", "maxmemory-policy", "volatile-ttl");
    const inputs = Array.from({ length: 4 }, (_, k) => new Uint8Array(1e6).fill(k));
    await expect(executor.run(listsJob, inputs)).rejects.toThrow("is full");
    expect(await client.info("stats")).toMatch(/evicted_keys:[1-9]/);
  });

  test("a large input travels in pieces, and a damaged one is dropped", async () => {
    const packed = serialiseInput(new Int32Array(5_000_000).fill(7, 4_500_000));
    await putInput(client, packed);
    expect(await client.llen(inputKey(packed.hash))).toBe(2);
    expect((await getInput(client, packed.hash)).equals(packed.bytes)).toBe(true);
    await client.rpop(inputKey(packed.hash));
    expect(await getInput(client, packed.hash)).toBeUndefined();
    expect(await client.exists(inputKey(packed.hash))).toBe(0);
  });
});
