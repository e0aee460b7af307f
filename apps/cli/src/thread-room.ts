const BYTES_A_THREAD = 100e6;

/** How many threads the free memory has room for, when each holds this much data. */
export const roomForThreads = (bytes: number): number =>
  Math.floor(process.availableMemory() / (BYTES_A_THREAD + bytes));
