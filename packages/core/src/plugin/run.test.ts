import { expect, test } from "vitest";
import { createRun, stepOf } from "./run";

test("a step's progress fills its stretch of the run", async () => {
  const seen = [];
  const run = createRun({ onProgress: (fraction) => seen.push(fraction) });
  await stepOf(stepOf(run, 0.5, 1), 0, 0.5).tick(0.5);
  expect(seen).toEqual([0.625]);
});

test("a fit that only ever ticks still hears a cancellation from the event loop", async () => {
  const controller = new AbortController();
  const run = createRun({ signal: controller.signal });
  setTimeout(() => controller.abort(new Error("stop")));
  const spin = async () => {
    for (;;) await run.tick(0);
  };
  await expect(spin()).rejects.toThrow("stop");
});
