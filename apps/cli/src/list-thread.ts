// One of list-helpers.ts's threads. It answers each stretch of positions with their lists, in turn.
import { isDeepStrictEqual } from "node:util";
import { parentPort, workerData } from "node:worker_threads";
import { listsIn } from "@ctxrec/core/internal";
import { loadFile } from "@ctxrec/core/node";
import { type Assignment, versionOf } from "./list-helpers";
import { loadRegistry } from "./plugins";

const { model, version, plugins, asked, options }: Assignment = workerData;
const recommender = await loadFile(model, await loadRegistry(plugins));
if (!isDeepStrictEqual(await versionOf(model), version)) throw new Error("the model file was replaced");
const locate = (row: number) => `row ${row + 1}`;
const batch = recommender.recommendBatch("rows" in asked ? { rows: { ...asked.rows, locate } } : asked, options);
parentPort?.on("message", ([from, to]) => parentPort?.postMessage([...listsIn(batch, from, to)]));
