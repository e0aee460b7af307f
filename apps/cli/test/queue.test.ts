import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { SERVER, startRedis } from "../../../packages/cluster/src/fixtures/redis-server";
import { connect, QUEUE } from "../../../packages/cluster/src/redis";
import { folderWith, RATINGS } from "./run";

describe.skipIf(!SERVER)("with a queue and no worker", () => {
  const { ok, run, start } = folderWith({ "ratings.csv": RATINGS });
  let server: Awaited<ReturnType<typeof startRedis>>;
  let client: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    server = await startRedis();
    client = await connect(server.url);
  });
  afterAll(() => {
    client.disconnect();
    return server.stop();
  });
  const waiting = () => client.llen(`bull:${QUEUE}:wait`);

  test.each([
    ["evaluate ratings.csv -e mean --split row", "SIGINT", 130],
    ["recommend model --all", "SIGTERM", 143],
  ])("%s withdraws its jobs on %s", async (command, signal, status) => {
    ok("fit ratings.csv -e mean --out model");
    const { child, ended } = start(`${command} --queue ${server.url}`);
    await vi.waitFor(async () => expect(await waiting()).toBeGreaterThan(0), 30_000);
    child.kill(signal);
    expect(await ended).toMatchObject({ status, stderr: expect.stringMatching(/Cancelled\.\n$/) });
    expect([await waiting(), await client.keys("*:ticket:*")]).toEqual([0, []]);
  });

  test("a full server is not called a fault in ctxrec", async () => {
    await client.config("SET", "maxmemory", 1);
    const { status, stderr } = run(`evaluate ratings.csv -e mean --split row --queue ${server.url}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/error: the queue at .* is full\..*\n$/)]);
  });
});
