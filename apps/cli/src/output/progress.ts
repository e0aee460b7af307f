import type { RunOptions } from "@ctxrec/core";
import { cancelled } from "../failure";

export type Watch = Required<Pick<RunOptions, "signal" | "onProgress">>;

async function startBar(label: string) {
  const { SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    format: `${label} {bar} {percentage}%`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    linewrap: true,
    clearOnComplete: true,
  });
  bar.start(1, 0);
  return bar;
}

/** Runs a long task under a progress bar, where there is a terminal. Ctrl-C cancels it and ends the process. */
export async function withProgress<T>(label: string, task: (watch: Watch) => Promise<T>): Promise<T> {
  const bar = process.stderr.isTTY ? await startBar(label) : undefined;
  const controller = new AbortController();
  const cancel = () => controller.abort();
  let listening = false;

  function onProgress(fraction: number) {
    bar?.update(fraction);
    // A handler runs only when the task pauses. Until it has shown that it does, Ctrl-C keeps its power to kill.
    if (listening || fraction === 0) return;
    listening = true;
    process.once("SIGINT", cancel);
  }

  try {
    return await task({ signal: controller.signal, onProgress });
  } finally {
    // A signal that came during the last step arrives in this turn.
    await new Promise((resume) => setImmediate(resume));
    process.off("SIGINT", cancel);
    bar?.stop();
    if (controller.signal.aborted) cancelled("SIGINT");
  }
}
