import { createRun } from "@ctxrec/core/internal";
import { withWorkspace } from "@ctxrec/kernels";
import { simulate } from "@ctxrec/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { catalogueOf } from "../design/catalogue";
import { Design } from "../design/design";
import { bayes } from "../index";
import { effortFor } from "./effort";
import { planFor } from "./plan";
import { sample } from "./sample";

const data = simulate({ rows: 2001, timestamps: true });

test("a chain is the same with its columns outside the workspace, and a set-up that keeps nothing", async () => {
  const options = bayes.options.parse({ sweeps: 16, factors: 4 });
  const sampleWith = (reserve) =>
    withWorkspace({ threads: 1, work: 0, reserve }, async (workspace) => {
      const design = Object.assign(new Design(workspace, catalogueOf(data.space), data), { remembers: reserve === 0 });
      const plan = planFor(design, options, effortFor(data, options), 0);
      const { components } = await sample(design, plan, 1, { centre: 3, sd: 1, steps: [] }, createRun());
      return { components, isInside: design.rows.groupsOf(["item"]).codes.buffer instanceof SharedArrayBuffer };
    });
  const [inside, outside] = [await sampleWith(0), await sampleWith(4.2e9)];
  expect([inside.isInside, outside.isInside]).toEqual([true, false]);
  expect(outside.components).toEqual(inside.components);
});

test("a fit that cannot fit is refused before its first step", async () => {
  const [users, ...others] = data.space.dimensions;
  const crowd = { ...users, members: Array(1e6).fill(""), attributes: [] };
  const crowded = { ...data, space: { ...data.space, dimensions: [crowd, ...others] } };
  const run = { ...createRun(), tick: () => expect.unreachable() };
  await expect(bayes({ factors: 128 }).fit(crowded, run)).rejects.toThrow(/needs about 5.1 GB.*fewer/);

  const container = vi.spyOn(process, "constrainedMemory").mockReturnValue(1e9);
  onTestFinished(() => container.mockRestore());
  await expect(bayes({ factors: 32 }).fit(crowded, run)).rejects.toThrow(/at least 1.3 GB of memory.* 1.0 GB/);
});
