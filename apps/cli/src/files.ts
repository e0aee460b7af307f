import { accessSync, constants, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@ctxrec/data";

const stat = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

/** Refuses, before the work starts, an output that cannot be written or that is an input under any name. */
export function checkOutput(path: string, inputs: readonly (string | undefined)[]): void {
  if (path === "-" || path === "") throw new InputError("name a file to write; this cannot go to standard output");
  const folder = dirname(path);
  if (!stat(folder)?.isDirectory()) throw new InputError(`cannot write ${path}: there is no folder ${folder}`);
  const output = stat(path);
  accessSync(folder, constants.W_OK);
  if (!output) return;
  if (output.isDirectory()) throw new InputError(`cannot write ${path}: it is a folder. Name a file.`);
  for (const input of inputs) {
    const source = input === "-" ? stat("/dev/stdin") : input && stat(input);
    if (source && source.dev === output.dev && source.ino === output.ino)
      throw new InputError(`writing ${path} would overwrite the input ${input}. Name another file.`);
  }
}
