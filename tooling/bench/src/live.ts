// The live server on SQLite, on simulated data: events a second, and a list's time while other work goes on.
//   node tooling/bench/dist/live.js [--rows 200000] [--log] [--seconds 10] [--only lists|writes]
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { csvChunks } from "@ctxrec/io";
import { simulate } from "@ctxrec/testing";
import { CLI, runNode } from "./processes";

const { values: flags } = parseArgs({
  options: {
    rows: { type: "string", default: "200000" },
    log: { type: "boolean", default: false },
    seconds: { type: "string", default: "10" },
    only: { type: "string" },
  },
});
const [ROWS, MS] = [Number(flags.rows), 1000 * Number(flags.seconds)];
const BATCH = 100;
const WRITERS = 4;

// Twice the rows: half are imported, and the rest are sent.
const shape = { rows: 2 * ROWS, users: Math.ceil(ROWS / 20), items: 5000, contexts: [4, 3], implicit: flags.log };
const { space, codes, ratings, size } = simulate(shape);
const names = space.dimensions.map(({ name }) => name);
const cellAt = (row: number) => space.dimensions.map(({ members }, d) => members[codes[d][row % size]]);

function queryAt(row: number) {
  const [user, item, ...context] = cellAt(row);
  return { user, item, context: Object.fromEntries(context.map((value, k) => [names[k + 2], value])) };
}

const eventAt = (row: number) => ({
  id: randomUUID(),
  ...queryAt(row),
  rating: flags.log ? undefined : ratings[row % size],
});

// Not fetch, which takes longer to send a request than the server does to answer it.
const agent = new Agent({ keepAlive: true });
async function call(url: string, body?: object): Promise<string> {
  const sent = request(url, { agent, method: body ? "POST" : "GET" }).end(body && JSON.stringify(body));
  const [response] = await once(sent, "response");
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(answer);
  return answer;
}

async function withServer<T>(store: string, more: string[], use: (url: string) => Promise<T>): Promise<T> {
  const server = spawn(process.execPath, [...process.execArgv, CLI, "serve", "--store", store, "--port", "0", ...more]);
  const ended = once(server, "exit");
  const listening = new Promise<string>((resolve, reject) => {
    server.stderr.on("data", (line) => /http:\S+/.exec(line)?.forEach(resolve));
    ended.then(() => reject(new Error("the server did not start")));
  });
  try {
    return await use(await listening);
  } finally {
    server.kill();
    await ended;
  }
}

/** Asks for lists, one after another, until `work` is done. */
async function listsDuring(url: string, work: Promise<unknown>) {
  let isDone = false;
  const done = work.finally(() => (isDone = true));
  const times: number[] = [];
  while (!isDone) {
    const start = performance.now();
    await call(`${url}/recommend`, { ...queryAt(times.length), item: undefined });
    times.push(performance.now() - start);
  }
  await done;
  times.sort((a, b) => a - b);
  const at = (share: number) => Number(times[Math.ceil(share * times.length) - 1].toFixed(2));
  return { lists: times.length, "median ms": at(0.5), "99% ms": at(0.99), "most ms": at(1) };
}

/** Gives how often it ran. */
async function repeat(task: () => Promise<unknown>): Promise<number> {
  let count = 0;
  for (const end = performance.now() + MS; performance.now() < end; count++) await task();
  return count;
}

const metricOf = async (url: string, name: string) =>
  Number((await call(`${url}/metrics`)).split(`\nctxrec_${name} `)[1].split("\n")[0]);

/** Sends one event, and waits until the model that was fitted for it has been swapped in. */
async function refit(url: string): Promise<void> {
  await call(`${url}/feedback`, { events: [eventAt(ROWS)] });
  while ((await metricOf(url, "changes_since_fit")) > 0) await sleep(200);
  await sleep(200);
}

async function timeLists(url: string) {
  await listsDuring(url, sleep(MS / 2));
  const slow = {
    ...queryAt(0),
    item: undefined,
    context: {},
    target: ["item", ...names.slice(2)],
    rankBy: flags.log ? undefined : "low",
  };
  const alone = await listsDuring(url, sleep(MS));
  const slowOnes = repeat(() => call(`${url}/recommend`, slow));
  const beside = await listsDuring(url, slowOnes);
  // A refit starts no sooner than the last one's length after it, and only the time that it runs should count.
  while ((await metricOf(url, "model_age_seconds")) < (await metricOf(url, "refit_duration_seconds"))) await sleep(200);
  return {
    alone,
    [`beside requests of ${Math.round(MS / (await slowOnes))} ms`]: beside,
    "during a refit and its swap": await listsDuring(url, refit(url)),
  };
}

/** Events a second until the last is committed, and until the model has taken it too. */
async function timeWrites(url: string) {
  let row = ROWS;
  const send = () => call(`${url}/feedback`, { events: Array.from({ length: BATCH }, () => eventAt(row++)) });
  const start = performance.now();
  await Promise.all(Array.from({ length: WRITERS }, () => repeat(send)));
  const rate = () => Math.round((1000 * (row - ROWS)) / (performance.now() - start));
  const committed = rate();
  while ((await metricOf(url, "backlog")) > 0) await sleep(20);
  await call(`${url}/recommend`, {});
  return { committed, learned: rate() };
}

const folder = await mkdtemp(join(tmpdir(), "ctxrec-bench-"));
try {
  const [file, store] = [join(folder, "ratings.csv"), join(folder, "events.db")];
  const rows = Array.from({ length: ROWS }, (_, row) => [...cellAt(row), ratings[row]]);
  await writeFile(file, csvChunks([...names, flags.log ? "count" : "rating"], rows));
  await runNode([CLI, "import", file, "--store", store]);
  if (flags.only !== "writes") console.table(await withServer(store, ["--refit-after", "1"], timeLists));
  if (flags.only !== "lists")
    console.log(
      `Events a second, in batches of ${BATCH}, with refits as usual:`,
      await withServer(store, [], timeWrites),
    );
} finally {
  agent.destroy();
  await rm(folder, { recursive: true });
}
