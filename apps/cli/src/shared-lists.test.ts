import { setTimeout as sleep } from "node:timers/promises";
import { listsIn } from "@ctxrec/core/internal";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { sharedLists } from "./shared-lists";

const batchOf = (size) => ({ size, at: (position) => ({ position, results: [] }) });

async function positions(batch, first, sharing) {
  const all = [];
  for await (const lists of sharedLists(batch, first, sharing)) all.push(...lists.map(({ position }) => position));
  return all;
}

test("every list comes once and in its order, however the helpers finish or fail", async () => {
  const lifetimes = fc.array(fc.oneof(fc.nat(3), fc.constant(Infinity)), { maxLength: 3 });
  const property = fc.asyncProperty(fc.nat(9000), fc.nat(3), lifetimes, async (size, first, jobs) => {
    const helperOf = (left) => ({
      run: (from, to) =>
        sleep(from % 3).then(() => (left-- > 0 ? [...listsIn(batchOf(size), from, to)] : expect.fail())),
      close: vi.fn(),
    });
    const start = async () => jobs.map(helperOf);
    expect(await positions(batchOf(size), first, { worthMs: 0, start })).toEqual([...Array(size).keys()].slice(first));
  });
  await fc.assert(property, { numRuns: 20 });
});

test("a small job starts no helper, and a list's fault stops a large one and its helpers", async () => {
  const at = (position) => (position < 19_000 ? { position, results: [] } : expect.fail("bad row"));
  const helper = { run: async (from, to) => [...listsIn({ size: 20_000, at }, from, to)], close: vi.fn() };
  const start = vi.fn(async () => [helper]);
  expect(await positions(batchOf(2000), 0, { worthMs: 1e6, start })).toHaveLength(2000);
  expect(start).not.toHaveBeenCalled();
  await expect(positions({ size: 20_000, at }, 0, { worthMs: 0, start })).rejects.toThrow("bad row");
  expect(helper.close).toHaveBeenCalledOnce();
});
