import { setTimeout as sleep } from "node:timers/promises";
import { listsIn } from "@ctxrec/core/internal";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { sharedLists } from "./shared-lists";

const batchOf = (size) => ({ size, at: (position) => ({ position, results: [] }) });

async function positions(size, first, sharing) {
  const all = [];
  for await (const lists of sharedLists(batchOf(size), first, sharing))
    all.push(...lists.map(({ position }) => position));
  return all;
}

test("every list comes once and in its order, however the helpers finish", async () => {
  const property = fc.asyncProperty(fc.nat(4000), fc.nat(3), fc.nat(3), async (size, first, threads) => {
    const run = (from, to) => sleep(from % 7).then(() => [...listsIn(batchOf(size), from, to)]);
    const start = async () => ({ threads, run, close: async () => {} });
    expect(await positions(size, first, { worthMs: 0, start })).toEqual([...Array(size).keys()].slice(first));
  });
  await fc.assert(property, { numRuns: 20 });
});

test("a small job starts no helper, and a helper's fault stops a large one", async () => {
  const close = vi.fn();
  const start = vi.fn(async () => ({ threads: 1, run: () => Promise.reject(new Error("lost")), close }));
  expect(await positions(2000, 0, { worthMs: 1e6, start })).toHaveLength(2000);
  expect(start).not.toHaveBeenCalled();
  await expect(positions(20_000, 0, { worthMs: 0, start })).rejects.toThrow("lost");
  expect(close).toHaveBeenCalledOnce();
});
