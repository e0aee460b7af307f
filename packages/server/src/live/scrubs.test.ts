import { expect, test } from "vitest";
import { isScrubDue } from "./scrubs";

test("a store is scrubbed at once after an erasure, unless that takes long and was done lately", () => {
  const dueAfter = (duration, now) => isScrubDue({ erased: 9, scrubbed: { position: 5, time: 0, duration } }, now);
  expect([isScrubDue({ erased: 0 }, 0), isScrubDue({ erased: 9 }, 0)]).toEqual([false, true]);
  expect([dueAfter(500, 1), dueAfter(5000, 499_000), dueAfter(5000, 500_000)]).toEqual([true, false, true]);
});
