import { plainMetric } from "./metric";

export const fitSeconds = plainMetric("fit_seconds", "Seconds to fit one fold", {
  label: "Fit, s",
  better: "lower",
  measure: ({ seconds }) => seconds.fit,
});

export const answerSeconds = plainMetric("answer_seconds", "Seconds to answer one fold's test rows", {
  label: "Answer, s",
  better: "lower",
  measure: ({ seconds }) => seconds.answer,
});
