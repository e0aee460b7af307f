import type { Spec } from "@ctxrec/core";
import type { Evaluation } from "@ctxrec/evaluate";
import * as report from "@ctxrec/report";
import { useEffect, useState } from "react";
import { Job } from "../job";
import { useSession } from "../session";
import { MethodOptions } from "../ui/method-options";
import { OptionFields } from "../ui/option-fields";
import { JobStatus, Notice } from "../ui/status";

const USUAL = ["bayes", "implicit", "knn", "mf", "biases", "popularity"];
/** These read their folds from a file or a column, which only the CLI supplies. */
const GIVEN_SPLITS = ["test", "given"];

function download(evaluation: Evaluation, title: string) {
  const href = URL.createObjectURL(new Blob([report.renderReport(evaluation, { title })], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "ctxrec-report.html" }).click();
  URL.revokeObjectURL(href);
}

function Results({ evaluation }: { evaluation: Evaluation }) {
  const { name } = useSession().world;
  const [split] = evaluation.splits;
  const draw = (...charts: report.Chart[]) => charts.map((chart) => chart(evaluation, split)).join("");
  const curves = draw(report.calibrationChart, report.precisionRecallChart, report.speedChart);
  const markup = [
    draw(report.verdictCard, report.leaderboardChart, report.contextChart),
    `<div class="curves">${curves}</div>`,
    draw(report.segmentChart, report.figuresTable),
  ].join("");
  return (
    <>
      <style>{report.chartStyles}</style>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the report package escapes all that comes from files */}
      <div className="stack report" dangerouslySetInnerHTML={{ __html: markup }} />
      <p className="muted">
        {split.question} {split.method}{" "}
        <button type="button" className="link" onClick={() => download(evaluation, name)}>
          Download the report
        </button>
      </p>
    </>
  );
}

export default function Compare() {
  const { world, specOf } = useSession();
  const { methods, data } = world;
  const [chosen, setChosen] = useState(
    methods.filter(({ id }) => USUAL.includes(id) && (id !== "popularity" || data.space.implicit)),
  );
  const [split, setSplit] = useState<Spec>({ use: "row", folds: 3 });
  const [job, setJob] = useState<Job<Evaluation>>();
  useEffect(() => job?.cancel, [job]);
  const splitters = world.catalogue.filter(({ kind, id }) => kind === "splitter" && !GIVEN_SPLITS.includes(id));

  function run() {
    const specs = chosen.map(({ id }) => specOf(id));
    setJob(new Job((worker, onProgress) => worker.evaluate(data, specs, split, onProgress)));
  }

  return (
    <div className="split">
      <header className="intro">
        <h1>Which method is best, and does context help?</h1>
        <p>Each method is fitted on the same folds, with and without context, and judged on the rows held out.</p>
      </header>
      <aside className="controls">
        <fieldset className="entrants">
          <legend className="label">Methods</legend>
          {methods.map((method) => (
            <div key={method.id}>
              <label className="check" title={method.description}>
                <input
                  type="checkbox"
                  checked={chosen.includes(method)}
                  onChange={({ target }) =>
                    setChosen(methods.filter((other) => (other === method ? target.checked : chosen.includes(other))))
                  }
                />
                {method.id}
              </label>
              <MethodOptions method={method} />
            </div>
          ))}
        </fieldset>
        <OptionFields
          form={{ split: { slot: "splitter", description: splitters.find(({ id }) => id === split.use)?.description } }}
          catalogue={splitters}
          values={{ split }}
          onChange={(values) => setSplit(values.split as Spec)}
        />
        <button type="button" className="primary" disabled={chosen.length === 0} onClick={run}>
          Run the comparison
        </button>
      </aside>
      <div className="stack">
        {job ? (
          <JobStatus job={job} doing="Cross-validating" failure="The comparison failed" retry={false}>
            {(evaluation) => <Results evaluation={evaluation} />}
          </JobStatus>
        ) : (
          <Notice title="Nothing has been compared yet">
            Tick the methods and run the comparison. It fits each one several times, and you can use the other screens
            meanwhile.
          </Notice>
        )}
      </div>
    </div>
  );
}
