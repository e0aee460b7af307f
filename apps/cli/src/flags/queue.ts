import type { Executor } from "@ctxrec/evaluate";
import { type Command, Option } from "commander";
import { cancelled } from "../failure";
import { note } from "../output/terminal";

export interface QueueFlags {
  queue?: string;
}

export const addQueueFlag = (command: Command, help = "send the jobs to workers through this Redis or Valkey") =>
  command.addOption(new Option("--queue <url>", `${help}; CTXREC_QUEUE_PASSWORD can hold its password`));

/** A password on the command line is visible to the machine's other users, so it may come from the environment. */
export function queueUrl(given: string): string {
  const password = process.env.CTXREC_QUEUE_PASSWORD;
  if (!password || !URL.canParse(given)) return given;
  const url = new URL(given);
  url.password ||= encodeURIComponent(password);
  return url.href;
}

export async function openQueue(url: string): Promise<Executor> {
  const { queueExecutor } = await import("@ctxrec/cluster");
  const executor = await queueExecutor(queueUrl(url), { onNote: note });
  // Jobs outlive the process that sent them, so it takes them back before it ends. A second signal kills.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.once(signal, () => executor.close().then(() => cancelled(signal)));
  return executor;
}
