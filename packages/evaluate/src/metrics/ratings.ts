import { plainMetric } from "./metric";

export const rmse = plainMetric("rmse", "Root mean squared error of the estimates", {
  label: "RMSE",
  better: "lower",
  measure: ({ test, estimates }) =>
    estimates && { values: estimates.map((estimate, row) => (estimate - test.ratings[row]) ** 2), finish: Math.sqrt },
});

export const mae = plainMetric("mae", "Mean absolute error of the estimates", {
  label: "MAE",
  better: "lower",
  measure: ({ test, estimates }) =>
    estimates && { values: estimates.map((estimate, row) => Math.abs(estimate - test.ratings[row])) },
});

export const intervalCoverage = plainMetric("interval_coverage", "The share of ratings inside the 90% interval", {
  label: "Interval coverage",
  measure: ({ test, interval }) =>
    interval && {
      values: test.ratings.map((rating, row) => +(interval.low[row] <= rating && rating <= interval.high[row])),
    },
});

export const answered = plainMetric("answered", "The share of test rows answered without the fallback", {
  label: "Answered",
  better: "higher",
  measure: ({ fallback }) => ({ values: fallback.map((declined) => 1 - declined) }),
});
