import { expect, test } from "vitest";
import { Fits } from "./fits";

const newFits = () =>
  new Fits(() => ({
    state: { status: "running" },
    cancel() {
      this.state = { status: "cancelled" };
    },
  }));

test("a fit that is replaced is stopped, unless another screen shows it", async () => {
  const fits = newFits();
  const [column, inside] = [fits.hold("knn"), fits.hold("knn")];
  await column.release();
  expect(inside.job.state.status).toBe("running");
  await inside.release();
  expect(inside.job.state.status).toBe("cancelled");
  expect(fits.hold("knn").job.state.status).toBe("running");
});

test("the last three finished fits are kept for when they are wanted again", async () => {
  const fits = newFits();
  const held = [..."abcd"].map((key) => fits.hold(key));
  for (const { job, release } of held) {
    job.state = { status: "done" };
    await release();
  }
  expect(held.map(({ job }) => job.state.status)).toEqual(["cancelled", "done", "done", "done"]);
  expect(fits.hold("b").job).toBe(held[1].job);
});
