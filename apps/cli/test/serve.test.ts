import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { BIN, folderWith, RATINGS } from "./run";

// A plugin that spoils the answers for two unknown users: one never comes, and the other ends the thread.
const STUCK = `export default { name: "stuck", apiVersion: 1, provides: [] };
const { stringify } = JSON;
JSON.stringify = (value, ...rest) => {
  while (value?.unknown?.[0]?.value === "forever");
  if (value?.unknown?.[0]?.value === "crash") process.exit(3);
  return stringify(value, ...rest);
};`;

const { ok, run, path } = folderWith({ "ratings.csv": RATINGS, "stuck.mjs": STUCK });

/** `shell` runs first, in the shell that becomes the server. */
async function serving(flags, shell = "") {
  const args = ["-c", `${shell}\nexec "$@"`, "sh", process.execPath, BIN, "serve", "--port", "0", ...flags.split(" ")];
  const child = spawn("sh", args, { cwd: path(".") });
  onTestFinished(() => child.kill("SIGKILL"));
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const ended = once(child, "close").then(([status]) => ({ status, stderr }));
  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", () => /http:\S+/.exec(stderr)?.forEach(resolve));
    ended.then(() => reject(new Error(stderr)));
  });
  async function post(route, body, headers = {}) {
    const response = await fetch(url + route, { method: "POST", headers, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  }
  return { child, ended, url, post };
}

test("serve answers as recommend does, to the holder of its token, and ends cleanly", async () => {
  ok("fit ratings.csv -e biases --out model");
  const { child, ended, post } = await serving("model --token s3cret");
  const headers = { authorization: "Bearer s3cret" };
  expect((await post("/recommend", { user: "dara" })).status).toBe(401);
  const { results } = await post("/recommend", { user: "dara" }, headers);
  expect(results).toHaveLength(2);
  expect(ok("recommend model --user dara --json")).toContain(JSON.stringify(results[0].item));
  expect((await post("/similar", { user: "dara" }, headers)).error).toContain("--expose-users");
  expect((await post("/feedback", { events: [] }, headers)).error).toContain("takes no writes");
  child.kill("SIGTERM");
  expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining("s3cret") });
});

test("serve needs a token for any address but loopback", () => {
  expect(run("serve missing --host 0.0.0.0")).toMatchObject({ status: 1, stderr: expect.stringContaining("token") });
});

test("a slip in the method is refused before any event comes", () => {
  expect(run("serve --store none.db --set swepes=3").stderr).toContain('Did you mean "sweeps"?');
});

test("a query that never ends holds up no other and is stopped, and a thread that dies comes back", async () => {
  const { post, url } = await serving("model --plugin stuck.mjs --threads 2 --time-limit 2");
  const order = [];
  const stuck = post("/predict", { user: "forever" }).finally(() => order.push("stuck"));
  await sleep(100);
  await fetch(`${url}/health`);
  order.push((await post("/recommend", {})).status);
  expect(await stuck).toEqual({ status: 400, error: expect.stringContaining("limit of 2 seconds") });
  expect(order).toEqual([200, "stuck"]);
  expect((await post("/predict", { user: "crash" })).status).toBe(500);
  await expect.poll(async () => (await post("/recommend", {})).status, { timeout: 60_000 }).toBe(200);
});

test("a store that was imported is fitted as its file is", () => {
  expect(run("import ratings.csv --store imported.db").stderr).toContain("Added 23 events");
  ok("fit --store imported.db -e biases --out from-store");
  expect(ok("predict from-store ratings.csv")).toBe(ok("predict model ratings.csv"));
});

test("killed at random moments, it loses no acknowledged event and counts none twice", async () => {
  const batchAt = (k) => Array.from({ length: 20 }, (_, j) => ({ id: `${k} ${j}`, user: `u${k}`, item: `i${j}` }));
  const flags = "--store killed.db -e popularity --threads 1";
  let [acknowledged, sent] = [0, 0];
  for (const pause of fc.sample(fc.integer({ min: 100, max: 900 }), Number(process.env.KILLS ?? 2))) {
    const { child, ended, post } = await serving(flags);
    setTimeout(() => child.kill("SIGKILL"), pause);
    // The batch whose answer never came is sent again, as a client would.
    for (; await post("/feedback", { events: batchAt(acknowledged) }).catch(() => false); await sleep(5))
      sent = ++acknowledged + 1;
    await ended;
  }
  const { post, url } = await serving(flags);
  expect((await post("/feedback", { events: batchAt(acknowledged) })).status).toBe(200);
  expect((await post("/feedback", { events: batchAt(0) })).changed).toBe(0);
  await post("/recommend", {});
  expect(sent).toBeGreaterThan(2);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain(`\nctxrec_model_ratings ${20 * sent}\n`);
  expect(run("fit --store killed.db -e popularity --out killed").stderr).toContain(
    `${(20 * sent).toLocaleString("en")} rows`,
  );
});

test("when no file can grow, as on a full disk, writes get 503 and lists go on", async () => {
  const { post, child, ended } = await serving("--store imported.db -e biases --threads 1", "ulimit -f 600");
  const batchAt = (k) =>
    Array.from({ length: 500 }, (_, j) => ({ user: `user ${k} ${j}`, item: `new ${k}`, rating: 5 }));
  const statuses = [];
  while (!statuses.includes(503) && statuses.length < 50)
    statuses.push((await post("/feedback", { events: batchAt(statuses.length) })).status);
  expect(statuses.join()).toMatch(/^(200,)+503$/);
  const { results } = await post("/recommend", { n: 1000 });
  expect(results.filter(({ item }) => item.startsWith("new"))).toHaveLength(statuses.length - 1);
  child.kill("SIGTERM");
  expect((await ended).stderr).toContain("The store fails");
});
