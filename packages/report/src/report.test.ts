import { biases, mean, popularity } from "@ctxrec/baselines";
import { byRow, evaluate } from "@ctxrec/evaluate";
import { simulate } from "@ctxrec/testing";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { cellMeans, faulty } from "../../evaluate/src/fixtures/estimators";
import { calibrationChart, contextChart, leaderboardChart, renderReport, speedChart, verdictCard } from "./index";

const HOSTILE = `<img src=x onerror="alert(1)">`;
const plain = simulate({ rows: 2000, signal: 2 });
const dimensions = plain.space.dimensions.map((dimension, d) =>
  d === 2 ? { ...dimension, name: HOSTILE, members: dimension.members.map((member) => HOSTILE + member) } : dimension,
);
const data = { ...plain, space: { ...plain.space, dimensions } };
const options = { splitters: [byRow({ folds: 2 })], lists: 20 };
const evaluation = await evaluate([mean(), cellMeans(), biases(), faulty({ how: "throw" })], data, options);
const [split] = evaluation.splits;
const all = (markup, selector) => [...parseHTML(markup).document.querySelectorAll(selector)];
const texts = (markup, selector) => all(markup, selector).map(({ textContent }) => textContent);

test("the report has the verdict, every chart, and what is needed to run it again", () => {
  const page = renderReport(evaluation, { versions: { ctxrec: "1.2.3" } });
  expect(texts(page, "h2")).toEqual(["Context helps", "The row split", "To run it again"]);
  expect(texts(page, "h3")).toEqual([
    ...["Best for estimates", "Best for lists", "Which contexts matter", "Calibration", "Precision against recall"],
    ...["Accuracy against time", "RMSE by segment", "All figures"],
  ]);
  expect(texts(page, "dd")).toEqual(
    expect.arrayContaining([evaluation.data.hash, "ctxrec 1.2.3", '{"use":"cells","shrink":10,"context":0}']),
  );
  expect(texts(page, ".cx-fault")).toEqual(["faulty failed: no luck"]);
  expect(page).not.toMatch(/NaN|undefined|Infinity|https?:/);
});

test("it opens with the verdict, the best method for each purpose, and what the split measured", () => {
  const opening = texts(verdictCard(evaluation), "h2, li p");
  expect(opening).toEqual([
    "Context helps",
    expect.stringMatching(/^For estimates, (cells|biases) .* RMSE \d\.\d{4}/),
    expect.stringMatching(/^For lists, .* NDCG 0\.\d{4}/),
    split.question,
  ]);
});

test("each of eleven methods has its name on the row of its own dot", () => {
  const results = Array.from({ length: 11 }, (_, k) => ({
    estimator: `m${k}`,
    metrics: { rmse: 1, fit_seconds: 0.002 },
  }));
  const rows = all(speedChart(evaluation, { results }), "li:not(.cx-axis)");
  expect(
    rows.map((row) => [row.querySelector(".cx-label").textContent, row.querySelectorAll(".cx-dot").length]),
  ).toEqual(results.map(({ estimator }) => [estimator, 1]));
});

test.each([1e5, 1e-7])("ratings times %d are shown without exponents", async (factor) => {
  const scaled = { ...plain, ratings: plain.ratings.map((rating) => rating * factor) };
  const page = renderReport(await evaluate([mean(), cellMeans()], scaled, options));
  expect(texts(page, "main")[0]).not.toMatch(/\de[+-]\d/);
});

test("users' text stays text", () => {
  const page = renderReport(evaluation, { title: `</title>${HOSTILE}` });
  expect(all(page, "img, script, [onerror]")).toEqual([]);
  expect(texts(page, ".cx-label")).toContain(HOSTILE);
});

test("the leaderboard's dots stand apart in proportion to the figures", () => {
  const [a, b, c] = all(leaderboardChart(evaluation, split), ".cx-dot").map((dot) =>
    Number.parseFloat(dot.getAttribute("cx")),
  );
  const [x, y, z] = split.results.map(({ metrics }) => metrics.rmse);
  expect((b - a) / (c - a)).toBeCloseTo((y - x) / (z - x), 2);
});

test("a log has no charts of ratings, and equal ratings draw without NaN", async () => {
  const log = await evaluate([popularity()], simulate({ rows: 1000, implicit: true }), options);
  expect([calibrationChart, contextChart].map((chart) => chart(log, log.splits[0]))).toEqual(["", ""]);
  const flat = await evaluate([mean(), cellMeans()], { ...plain, ratings: plain.ratings.map(() => 0) }, options);
  for (const odd of [log, flat]) expect(renderReport(odd)).not.toMatch(/NaN|undefined|Infinity/);
});
