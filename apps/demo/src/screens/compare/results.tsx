import { counted } from "@ctxrec/data/internal";
import type { Evaluation, SplitResult } from "@ctxrec/evaluate";
import * as report from "@ctxrec/report";
import { useSession } from "../../state/session";

function download(evaluation: Evaluation, title: string) {
  const href = URL.createObjectURL(new Blob([report.renderReport(evaluation, { title })], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "ctxrec-report.html" }).click();
  URL.revokeObjectURL(href);
}

function chartsOf(evaluation: Evaluation, split: SplitResult): string {
  const draw = (...charts: report.Chart[]) => charts.map((chart) => chart(evaluation, split)).join("");
  return [
    draw(report.verdictCard, report.leaderboardChart, report.contextChart),
    `<div class="curves">${draw(report.calibrationChart, report.precisionRecallChart)}</div>`,
    draw(report.speedChart, report.segmentChart, report.figuresTable),
  ].join("");
}

/** What was measured, the download and the conclusion, and then the charts. */
export function Results({ evaluation }: { evaluation: Evaluation }) {
  const { name } = useSession().world;
  const [split] = evaluation.splits;
  return (
    <>
      <style>{report.chartStyles}</style>
      <div className="outcome">
        <span className="muted">
          {split.method} {counted(split.testRows, "test row")}.
        </span>
        <button type="button" onClick={() => download(evaluation, name)}>
          Download the report
        </button>
      </div>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the report package escapes all that comes from files */}
      <div className="stack" dangerouslySetInnerHTML={{ __html: chartsOf(evaluation, split) }} />
    </>
  );
}
