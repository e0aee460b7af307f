import { createRun } from "@ctxrec/core/internal";
import { withWorkspace } from "@ctxrec/kernels";
import { rankerKernels } from "@ctxrec/kernels/internal";
import { createRandom } from "@ctxrec/stats";
import { expect, test } from "vitest";
import { Learner } from "./learn";
import { Scorer } from "./scorer";

const range = (count) => [...Array(count).keys()];
const features = [["a", "b", "c"].map((name) => ({ name, prior: 0.5 }))];
const answerOf = (rows) => ({
  fill(items, columns) {
    for (const [k, column] of columns.entries()) column.set(Array.from(items, (item) => rows[item][k]));
  },
});

/** Choices among eight simulated items, by a logit on some utility. */
async function learnIn(workspace, questions, utility) {
  const { normal, uniform } = createRandom(1);
  const learner = new Learner(workspace, features, questions);
  for (const _ of range(questions)) {
    const rows = range(8).map(() => range(3).map(() => normal()));
    const felt = rows.map((x) => utility(x) - Math.log(-Math.log(uniform())));
    learner.add([answerOf(rows)], {
      items: range(8),
      offsets: range(8).fill(0),
      targets: felt.map((each) => Number(each === Math.max(...felt))),
    });
  }
  const scorer = new Scorer(await learner.learn(createRun()), features);
  return (...rows) => scorer.score([answerOf(rows)], Int32Array.from(rows.keys()));
}

const learn = (...task) =>
  withWorkspace({ threads: 1, work: 0, kernels: rankerKernels }, (workspace) => learnIn(workspace, ...task));

test("a few questions recover linear weights, which stop at zero", async () => {
  const score = await learn(280, ([a, b, c]) => 1.5 * a + 0.5 * b - 0.5 * c);
  const [origin, ...units] = await score([0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]);
  expect(units.map((unit) => unit - origin)).toEqual([expect.closeTo(1.4, 0.4), expect.closeTo(0.5, 0.4), 0]);
});

test("many questions recover an interaction that no linear weights could", async () => {
  const score = await learn(3000, ([a, b]) => 1.5 * a * b);
  const [both, neither, first, second] = await score([1, 1, 0], [-1, -1, 0], [1, -1, 0], [-1, 1, 0]);
  expect(Math.min(both, neither) - Math.max(first, second)).toBeGreaterThan(2);
});
