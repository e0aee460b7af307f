import { constants } from "node:os";
import { isInputError } from "@ctxrec/data";
import { say } from "@ctxrec/data/internal";
import { note } from "./output/terminal";

/** Ends the process with one message. */
export function fail(thrown: unknown): never {
  const error: NodeJS.ErrnoException = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (process.env.CTXREC_DEBUG) note(error.stack ?? error.message);
  else if (isInputError(error)) note(say`error: ${error.parts ?? error.message}`);
  else if (error.syscall || error.name === "ExecutorError") note(`error: ${error.message}`);
  else note(`error: ${error.message}\nThis is a fault in ctxrec or a plugin. Set CTXREC_DEBUG=1 to see where.`);
  process.exit(1);
}

/** Ends the process with the code that a shell gives for this signal. */
export function cancelled(signal: NodeJS.Signals): never {
  note("Cancelled.");
  process.exit(128 + constants.signals[signal]);
}
