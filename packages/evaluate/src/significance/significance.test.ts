import { createRandom } from "@ctxrec/stats";
import { expect, test } from "vitest";
import { difference, jointIntervals, userBootstrap } from "./bootstrap";
import { twoProportions } from "./z-test";

const noise = (size, seed) => Float64Array.from({ length: size }, createRandom(seed).normal);
const halfWidth = ({ low, high }) => (high - low) / 2;

test("the z-test matches a worked example", () => {
  // Pooled share 0.525, standard error 0.07062, so z = 0.15 / 0.07062.
  const { z, p } = twoProportions({ hits: 60, trials: 100 }, { hits: 45, trials: 100 });
  expect(z).toBeCloseTo(2.124, 3);
  expect(p).toBeCloseTo(0.0337, 4);
  expect(twoProportions({ hits: 0, trials: 5 }, { hits: 0, trials: 9 }).p).toBe(1);
});

test.each([400, 5000])("with %i users, the interval of a mean is 1.96 standard errors", (size) => {
  const resample = userBootstrap(
    Int32Array.from({ length: size }, (_, k) => k),
    1,
  );
  const [interval] = jointIntervals([resample({ values: noise(size, 2) })]);
  expect(halfWidth(interval) * Math.sqrt(size)).toBeCloseTo(1.96, 0.4);
});

test("a hundred copies of each user's row are no more evidence than one", () => {
  const each = noise(200, 3);
  const users = Int32Array.from({ length: 20_000 }, (_, row) => row % 200);
  const [interval] = jointIntervals([userBootstrap(users, 1)({ values: Array.from(users, (user) => each[user]) })]);
  expect(halfWidth(interval) * Math.sqrt(200)).toBeCloseTo(1.96, 0.4);
});

test("differences are paired, and twenty comparisons widen each interval as Šidák's rule says", () => {
  const resample = userBootstrap(
    Int32Array.from({ length: 400 }, (_, k) => k),
    1,
  );
  const values = noise(400, 4);
  const [shift] = jointIntervals([difference(resample({ values: values.map((v) => v + 0.01) }), resample({ values }))]);
  expect(shift.low).toBeCloseTo(0.01, 8);

  const many = Array.from({ length: 20 }, (_, k) => resample({ values: noise(400, k) }));
  expect(halfWidth(jointIntervals(many)[0]) / halfWidth(jointIntervals([many[0]])[0])).toBeCloseTo(3.016 / 1.96, 1);
});

test("a handful of users gets no interval", () => {
  expect(userBootstrap(Int32Array.of(0, 1, 2, 2), 1)({ values: [1, 2, 3, 4] })).toBeUndefined();
});
