import { once } from "node:events";
import { bayes } from "@ctxrec/bayes";
import { createRegistry, dataset, estimators } from "@ctxrec/core";
import { appliesTo } from "@ctxrec/core/internal";
import { byRow, byTime, evaluate, givenTest, rmse } from "@ctxrec/evaluate";
import { createRandom } from "@ctxrec/stats";
import { cinemaRows, simulate } from "@ctxrec/testing";
import { DEFAULTS } from "ctxrec/internal";
import { describe, expect, test } from "vitest";
import { kill, SERVER, startRedis } from "../../../packages/cluster/src/fixtures/redis-server";
import { loadRegistry } from "../src/plugins";
import { folderWith, records } from "./run";

const folder = folderWith();
const ctxrec = (line, ...more) => folder.run([...line.split(" "), ...more]);
const read = (name) => String(folder.read(name));
const write = (name, rows) => folder.write(name, [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n"));
const timeless = (csv) => records(csv).map(({ fit_seconds, answer_seconds, ...rest }) => rest);

const { ratings } = cinemaRows({ users: 30 });
const isTest = (k) => k % 4 === 0;
write("ratings.csv", ratings);
write(
  "train.csv",
  ratings.filter((_, k) => !isTest(k)),
);
write(
  "test.csv",
  ratings.filter((_, k) => isTest(k)),
);

const registry = createRegistry((await loadRegistry([])).plugins, { ...DEFAULTS, bayes: { sweeps: 30 } });
const CASES = registry
  .list("estimator")
  .flatMap(({ id }) =>
    [false, true]
      .filter((implicit) => appliesTo(registry.resolve(estimators, id), { implicit }))
      .map((log) => [id, log]),
  );

test.each(CASES)("changing only the test ratings moves no prediction of %s (log: %s)", async (id, implicit) => {
  const data = simulate({ rows: 400, users: 20, items: 40, implicit });
  async function predict(ratings) {
    const all = [];
    const options = { splitters: [givenTest({ rows: 100 })], verdict: false, lists: 0, threads: 1 };
    await evaluate(
      [registry.resolve(estimators, id)],
      { ...data, ratings },
      { ...options, onPredictions: (p) => void all.push(p) },
    );
    expect(all[0].estimate).toHaveLength(100);
    return all;
  }
  const changed = data.ratings.map((rating, row) => (row < 300 ? rating : 50 - 7 * rating));
  expect(await predict(changed)).toEqual(await predict(data.ratings));
});

describe("the verdict on time", () => {
  /** Simulated ratings in sittings of ten, each with a mood of its own. */
  function sittings(weekendLift) {
    const random = createRandom(5);
    const quality = Array.from({ length: 80 }, () => 0.4 * random.normal());
    return dataset(
      Array.from({ length: 40 }, (_, user) => {
        const items = random.shuffle([...quality.keys()]);
        return Array.from({ length: 5 }, (_, sitting) => {
          const weekend = sitting % 2 === 1;
          const start = new Date(Date.UTC(2024, 0, (weekend ? 6 : 3) + 7 * random.below(50), random.below(23)));
          const mood = 0.6 * random.normal() + (weekend ? weekendLift : 0);
          return items.slice(10 * sitting, 10 * sitting + 10).map((item, k) => ({
            ...{ user: `u${user}`, item: `i${item}`, rating: 3 + quality[item] + mood + 0.5 * random.normal() },
            timestamp: new Date(start.getTime() + 30_000 * k).toISOString(),
          }));
        });
      }).flat(2),
    );
  }
  const judge = (data, splitters) => evaluate([bayes()], data, { splitters, metrics: [rmse()], threads: 1 });

  test("comes from the time split, where bursts within a sitting are no evidence", async () => {
    const { splits, verdict } = await judge(sittings(0));
    expect(splits.map(({ name }) => name)).toEqual(["row", "time"]);
    expect(verdict).toMatchObject({ answer: "no evidence", reasons: [expect.stringMatching(/^On the time split/)] });
  });

  test("finds a true effect of the weekend, and is not tested on a random split alone", async () => {
    expect((await judge(sittings(1.5), [byTime()])).verdict.answer).toBe("context helps");
    expect((await judge(sittings(1.5), [byRow({ folds: 2 })])).verdict.answer).toBe("not tested");
  });
});

describe("ctxrec evaluate", () => {
  test("prints a row for each estimator and split, says what each split means, and ignores the thread count", () => {
    const line = "evaluate ratings.csv -e mean -e biases --folds 2 --report out.html --threads";
    const { stdout, stderr, status } = ctxrec(line, "2");
    expect(status).toBe(0);
    expect(records(stdout).map(({ estimator, split }) => `${estimator} ${split}`)).toEqual([
      ...["biases row", "mean row"],
      ...["biases pair", "mean pair"],
    ]);
    expect(stderr).toMatch(/The row split\. A.*The pair split\. An item that is new.*Verdict: /s);
    expect(read("out.html")).toContain("<h1>ratings.csv</h1>");
    expect(timeless(ctxrec(line, "1").stdout)).toEqual(timeless(stdout));
  });

  test("a terminal gets a table and the verdict", () => {
    const shown = folder.ok("evaluate train.csv --test test.csv -e mean -e biases", { terminal: true });
    expect(shown).toMatch(/estimator +rmse +behind.*\nbiases .*\nmean +[\d.]+ +(clearly|unclear).*Verdict: /s);
  });

  test("a test file gives the estimates of fit and predict", () => {
    ctxrec("evaluate train.csv --test test.csv -e mf --predictions out.csv");
    ctxrec("fit train.csv -e mf --out model");
    const estimates = (csv) =>
      records(csv).map(({ user, item, estimate }) => [user, item, Number(estimate).toFixed(4)]);
    expect(estimates(read("out.csv"))).toEqual(estimates(ctxrec("predict model test.csv").stdout));
  });

  test("a fold column follows the file's rows past a repeated one, and is no context", () => {
    const rows = ratings.map((row, k) => ({ ...row, part: isTest(k) ? "test" : "train" }));
    write("parts.csv", [{ ...rows[1], rating: 1 }, ...rows]);
    const given = JSON.parse(ctxrec("evaluate parts.csv --folds parts.csv:part -e mean --json").stdout);
    const filed = records(ctxrec("evaluate train.csv --test test.csv -e mean").stdout);
    expect(given.data.contexts).toEqual(["companion", "place", "time"]);
    expect(given.splits[0].results[0].metrics.rmse).toBeCloseTo(Number(filed[0].rmse), 10);
  });

  test("by default bayes has the ranker, and the classifiers are left out", () => {
    write("few.csv", ratings.slice(0, 120));
    const rows = records(ctxrec("evaluate few.csv --split stratified --no-verdict --threads 1").stdout);
    expect(rows.filter(({ ranker }) => ranker)).toMatchObject([{ estimator: "bayes", ranker: "ranker", error: "" }]);
    expect(rows.map(({ estimator }) => estimator)).toContain("knn");
    expect(rows.filter(({ estimator }) => ["liked", "ripper"].includes(estimator))).toEqual([]);
  });

  test("a price that the item fixes is no context to test", () => {
    const random = createRandom(1);
    const items = Array.from({ length: 300 }, () => random.below(30));
    write(
      "prices.csv",
      items.map((item, k) => ({ customer: `c${k % 40}`, product: `p${item}`, price: 5.25 + 2 * item })),
    );
    expect(JSON.parse(ctxrec("evaluate prices.csv -e trending --json").stdout).verdict.answer).toBe("not tested");
  });

  test("shows what a re-ranker costs", () => {
    const line = "evaluate train.csv --test test.csv -e popularity --by ndcg --diversity 0.9 --json";
    const { stdout, stderr } = ctxrec(line);
    const [{ metrics, plainLists }] = JSON.parse(stdout).splits[0].results;
    expect(metrics.diversity).toBeGreaterThan(plainLists.diversity);
    expect(stderr).toContain(`the list options take NDCG from ${plainLists.ndcg.toFixed(4)}`);
  });

  test("a plugin reaches the threads; if it fails, the others finish", () => {
    folder.write(
      "plugin.mjs",
      `const part = { kind: "estimator", toJSON: () => ({ use: "sulk" }), fit() { throw new Error("not today"); } };
       const sulk = { kind: "estimator", id: "sulk", description: "", options: { shape: {} }, parse: () => part };
       export default { name: "sulk", apiVersion: 1, provides: [sulk] };`,
    );
    const { stdout, stderr, status } = ctxrec("evaluate train.csv --test test.csv --plugin plugin.mjs -e sulk -e mean");
    expect(records(stdout)).toMatchObject([{ estimator: "mean" }, { estimator: "sulk", rmse: "", error: "not today" }]);
    expect([status, stderr]).toEqual([0, expect.stringContaining("sulk failed on the test split: not today")]);
  });

  test.each([
    ["--split pairs", 'Did you mean "pair"'],
    ["--metric rsme", 'Did you mean "rmse"'],
    ["--folds test.csv:rating", "it needs one for each"],
    ["--split time", "needs a column of timestamps"],
    ["--max-per gnere=1", "gnere"],
    ["--diversity 0.5 --metric mae", "Give --by ndcg"],
    ["--report ratings.csv", "would overwrite the input"],
  ])("refuses %s", (flags, message) => {
    const { stderr, status } = ctxrec(`evaluate ratings.csv -e mean ${flags}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});

test("ctxrec tune reaches nested options, and prints a spec that fit takes", () => {
  const { stdout, stderr } = ctxrec(
    "tune ratings.csv -e liked --set base=mf --ranker --try base.factors=1..8 --trials 2 --folds 2",
  );
  expect(stderr).toMatch(/Tried 3 settings on inner folds.*base\.factors +rmse\n.*^[1-8] .*held out of the search/ms);
  expect(JSON.parse(stdout)).toMatchObject({ use: "liked", base: { use: "mf" }, ranker: { use: "ranker" } });
  expect(ctxrec("fit ratings.csv --out tuned -e", stdout).status).toBe(0);
});

test.skipIf(!SERVER)("a worker gives the local figures and lists, and stops when asked", async ({ onTestFinished }) => {
  const redis = await startRedis();
  const { child: worker } = folder.start(`worker --queue ${redis.url} --threads 1`);
  onTestFinished(() => Promise.all([kill(worker), redis.stop()]));
  expect(String(await once(worker.stderr, "data"))).toMatch(/^Taking jobs from 127.0.0.1:\d+ on 1 thread/);

  const line = "evaluate train.csv --test test.csv -e biases";
  expect(timeless(ctxrec(line, "--queue", redis.url).stdout)).toEqual(timeless(ctxrec(line).stdout));
  write(
    "many.csv",
    Array.from({ length: 2400 }, (_, k) => ({ user: `u${k % 1200}`, item: `i${k % 7}`, rating: k % 5 })),
  );
  ctxrec("fit many.csv -e biases --out many");
  for (const lists of ["recommend many --all -n 2", "recommend many --all -n 2 --json"])
    expect(ctxrec(lists, "--queue", redis.url)).toMatchObject({ status: 0, stdout: ctxrec(lists).stdout });

  worker.kill("SIGTERM");
  expect(await once(worker, "exit")).toEqual([0, null]);
});
