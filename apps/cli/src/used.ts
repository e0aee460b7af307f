/** The parts of the bundle that this run has needed. bin.ts adds their bytecode to its cache if it lacks any of them. */
export const used = new Set<string>();
