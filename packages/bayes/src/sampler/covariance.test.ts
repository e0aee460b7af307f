import { expect, test } from "vitest";
import { Covariance } from "./covariance";
import { Sweep } from "./sweep";

const at = (matrix, i, j) => matrix[3 * i + j];
const cells = [0, 1, 2].flatMap((i) => [0, 1, 2].map((j) => [i, j]));
const sumOver = (term) => term(0) + term(1) + term(2);

test("draws have the inverse-Wishart mean, and their three forms agree", () => {
  const scatter = Float64Array.of(40, 10, -5, 10, 20, 3, -5, 3, 9);
  const sweep = new Sweep(1, 1);
  const means = new Float64Array(9);
  let last = new Covariance(3, 1e-9);
  for (let draw = 0; draw < 20_000; draw++) {
    last = new Covariance(3, 1e-9);
    last.draw(scatter, 10, sweep);
    for (const k of means.keys()) means[k] += last.matrix[k] / 20_000;
  }
  // 10 vectors and the prior's 5 degrees of freedom, less the size and 1.
  for (const k of means.keys()) expect(Math.abs(11 * means[k] - scatter[k])).toBeLessThan(0.4);
  for (const [i, j] of cells) {
    expect(sumOver((k) => at(last.precision, i, k) * at(last.matrix, k, j))).toBeCloseTo(Number(i === j), 9);
    expect(sumOver((k) => at(last.root, k, i) * at(last.root, k, j))).toBeCloseTo(at(last.matrix, i, j), 9);
  }
});
