import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Case, LISTS, type Timing, timed } from "./case";
import { modelIn, timeCli } from "./cli";
import { CLI, megabytesOf, startNode } from "./processes";

/** The queries in one request to /predict. */
const BATCH = 500;

/** Requests over loopback, one after another. `load` is the time until the server listens. */
export async function timeServer(given: Case, folder: string): Promise<Timing> {
  const model = modelIn(folder, given);
  if (!existsSync(model)) await timeCli({ ...given, tasks: [] }, folder);
  const questions: object[] = JSON.parse(await readFile(join(folder, "questions.json"), "utf8"));
  const server = startNode([CLI, "serve", model, "--port", "0"]);
  const megabytes = megabytesOf(server);
  const ms = {};
  try {
    const listening = new Promise<string>((resolve, reject) => {
      server.stderr?.on("data", (line) => {
        const [url] = String(line).match(/http:\S+/) ?? [];
        if (url) resolve(url);
      });
      server.on("exit", () => reject(new Error("the server did not start")));
    });
    const url = await timed(ms, "load", () => listening);
    const ask = async (route: string, bodies: object[]) => {
      for (const body of bodies) {
        const response = await fetch(`${url}/${route}`, { method: "POST", body: JSON.stringify(body) });
        const answer = await response.text();
        if (!response.ok) throw new Error(answer);
      }
    };
    const batches = Array.from({ length: questions.length / BATCH }, (_, k) => ({
      queries: questions.slice(k * BATCH, (k + 1) * BATCH),
    }));
    if (given.tasks.includes("predict")) await timed(ms, "predict", () => ask("predict", batches));
    const lists = questions.slice(0, LISTS).map((question) => ({ ...question, item: undefined }));
    if (given.tasks.includes("recommend")) await timed(ms, "recommend", () => ask("recommend", lists));
    const diverse = lists.map((question) => ({ ...question, diversity: 0.3 }));
    if (given.tasks.includes("rerank")) await timed(ms, "rerank", () => ask("recommend", diverse));
  } finally {
    server.kill();
  }
  return { ms, megabytes: await megabytes };
}
