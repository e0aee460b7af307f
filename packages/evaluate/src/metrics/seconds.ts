import { plainMetric } from "./metric";

export const fitSeconds = plainMetric("fit_seconds", "The time to fit one fold, with the ranker if lists were made", {
  label: "Seconds to fit",
  better: "lower",
  measure: ({ seconds }) => seconds.fit,
});

export const answerSeconds = plainMetric("answer_seconds", "The time to answer one fold's test rows", {
  label: "Seconds to answer",
  better: "lower",
  measure: ({ seconds }) => seconds.answer,
});
