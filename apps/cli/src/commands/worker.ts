import { availableParallelism } from "node:os";
import { startWorker } from "@ctxrec/cluster";
import { addressOf } from "@ctxrec/cluster/internal";
import { InputError } from "@ctxrec/data";
import { counted } from "@ctxrec/data/internal";
import type { Job } from "@ctxrec/evaluate";
import type { Command } from "commander";
import { poolOf } from "../evaluation/executor";
import { addQueueFlag, type QueueFlags, queueUrl } from "../flags/queue";
import { integer } from "../flags/values";
import { note } from "../output/terminal";
import { addPluginFlags, loadRegistry, type PluginFlags, pluginUrls } from "../plugins";

type Flags = QueueFlags & PluginFlags & { threads?: number };

const nameOf = (job: Job) =>
  "from" in job ? `lists for ${counted(job.to - job.from, "user")}` : `${job.estimator?.use} on fold ${job.fold}`;

/** The first signal asks it to stop. No handler is left for a second, which therefore kills. */
function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    function stop() {
      process.off("SIGINT", stop).off("SIGTERM", stop);
      resolve();
    }
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
}

async function work({ queue, threads = availableParallelism(), ...flags }: Flags): Promise<void> {
  if (queue === undefined) throw new InputError("name the queue: ctxrec worker --queue redis://HOST:6379");
  const plugins = await pluginUrls(flags);
  // A broken plugin should stop the worker now, not fail every job.
  await loadRegistry(plugins);
  const executor = poolOf(plugins, threads);
  const worker = await startWorker(queueUrl(queue), {
    executor,
    concurrency: threads,
    onJob: (job, error) => note(error ? `Failed ${nameOf(job)}: ${error}` : `Finished ${nameOf(job)}.`),
  });
  note(`Taking jobs from ${addressOf(queue)} on ${counted(threads, "thread")}.`);
  await stopRequested();
  note("Finishing the jobs in hand. Interrupt again to leave them to other workers.");
  await worker.close();
  await executor.close();
  // A thread of a plugin, or a connection that is still retrying, must not keep it alive.
  process.exit(0);
}

export default (command: Command) => {
  addQueueFlag(command, "the Redis or Valkey to take jobs from, as redis://HOST:PORT").option(
    "--threads <n>",
    "how many jobs to run at once (default: one a core)",
    integer(1),
  );
  addPluginFlags(command).action(work);
};
