export { type Chart, contextChart, leaderboardChart, segmentChart, verdictCard } from "./charts/comparisons";
export { calibrationChart, precisionRecallChart, speedChart } from "./charts/curves";
export { figuresTable } from "./charts/metrics-table";
export { chartStyles } from "./charts/styles";
export { type ReportOptions, renderReport } from "./report";
