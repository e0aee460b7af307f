import { binary, PARAMETERS } from "./generated/ranker";
import type { KernelSet } from "./workspace/arguments";

/** Those of `assembly/ranker/`, for `withWorkspace`. */
export const rankerKernels: KernelSet = { binary, PARAMETERS };
