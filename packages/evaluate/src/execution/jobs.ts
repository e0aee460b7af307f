import { unknownName } from "@ctxrec/data/internal";
import { runFold } from "../trials/run-fold";
import { runLists } from "./run-lists";
import type { WorkerEnvironment } from "./worker-environment";

const TASKS = { fold: runFold, lists: runLists };

export type Tasks = {
  [T in keyof typeof TASKS]: {
    job: Parameters<(typeof TASKS)[T]>[0];
    inputs: Parameters<(typeof TASKS)[T]>[1];
    result: Awaited<ReturnType<(typeof TASKS)[T]>>;
  };
};

export type Job<T extends keyof Tasks = keyof Tasks> = { readonly task: T } & Tasks[T]["job"];

export async function runJob<T extends keyof Tasks>(
  job: Job<T>,
  inputs: Tasks[T]["inputs"],
  worker: WorkerEnvironment,
): Promise<Tasks[T]["result"]> {
  if (!Object.hasOwn(TASKS, job.task)) throw unknownName("task", job.task, Object.keys(TASKS));
  return TASKS[job.task](job as never, inputs as never, worker) as Promise<never>;
}
