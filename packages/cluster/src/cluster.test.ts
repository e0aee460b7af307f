import { type ChildProcess, spawn } from "node:child_process";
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
    expect(await client.llen("bull:ctxrec-1:wait")).toBe(0);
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
