import type { Summary } from "@ctxrec/core";
import { useCallback, useState } from "react";
import { useAnswer } from "../../hooks";
import type { Link } from "../../job";
import { useSession } from "../../session";
import { Choice } from "../../ui/choice";
import { DataTable } from "../../ui/data-table";
import { MethodOptions } from "../../ui/method-options";
import { Reasons } from "../../ui/reasons";
import { JobStatus, Notice } from "../../ui/status";
import { chartFor, neighboursChart } from "./charts";
import { Figure } from "./figure";

type Model = { model: { worker: Link } };

/** A chart where its columns are known, with the table folded under it; else the table itself. */
function SummaryPanel({ summary }: { summary: Summary }) {
  const { title, rows, chartOnly } = summary;
  const [chart] = useState(() => chartFor(summary));
  const table = <DataTable label={title} rows={rows} />;
  return (
    <section className="card padded" data-order={chartOnly && !chart ? "last" : undefined}>
      <h2>{title}</h2>
      {chart && <Figure label={title} chart={chart} />}
      {chart || chartOnly ? (
        <details>
          <summary>The figures</summary>
          {table}
        </details>
      ) : (
        table
      )}
    </section>
  );
}

function Learned({ model }: Model) {
  const { value, error } = useAnswer(useCallback(() => model.worker.describe(), [model]));
  if (error) return <Notice isError title={error} />;
  if (value?.length === 0) return <Notice title="This method gives no tables of what it has learned" />;
  return value?.map((summary) => <SummaryPanel key={summary.id} summary={summary} />);
}

/** One entry of the list on the first screen, with the neighbours behind it where the method has any. */
function Example({ model }: Model) {
  const { question } = useSession();
  const [place, setPlace] = useState(0);
  const { value } = useAnswer(useCallback(() => model.worker.list(question), [model, question]));
  const entry = value?.entries[place];
  if (!entry) return null;
  const evidence = entry.reasons.flatMap((reason) => reason.evidence ?? []);
  const chart = neighboursChart(evidence);
  const context = Object.values(question.context).filter((given) => given !== undefined);
  return (
    <section className="card padded example" data-order={chart && "first"}>
      <h2>{chart ? "The neighbours behind one estimate" : "One estimate, taken apart"}</h2>
      <label className="inline">
        <select aria-label="Which estimate" value={place} onChange={({ target }) => setPlace(target.selectedIndex)}>
          {value.entries.map(({ key, title }, k) => (
            <option key={key} value={k}>
              {title}
            </option>
          ))}
        </select>
        for {[question.user ?? "you", ...context].join(" · ")}
      </label>
      {chart && <Figure label="Neighbours by their distance from the user and from the item" chart={chart} />}
      <Reasons reasons={entry.reasons} />
      {evidence.length > 0 && (
        <details>
          <summary>The evidence</summary>
          <DataTable label="The evidence" rows={evidence} />
        </details>
      )}
    </section>
  );
}

export default function Inside({ active }: { active: boolean }) {
  const { world, specOf } = useSession();
  const [id, setId] = useState(world.methods[0].id);
  const method = world.methods.find((listed) => listed.id === id) ?? world.methods[0];
  const spec = specOf(id);
  const fit = active && world.fit(spec);
  return (
    <div className="split">
      <header className="intro">
        <h1>
          Inside <em>{id}</em>
        </h1>
        <p>{method.description}.</p>
      </header>
      <MethodOptions labelled method={method} />
      <aside className="controls menu">
        <Choice label="Method" options={world.methods.map(({ id }) => [id, id])} value={id} onChange={setId} />
      </aside>
      <div className="stack">
        {fit && (
          <JobStatus key={JSON.stringify(spec)} job={fit} doing="Fitting" failure={`${id} could not be fitted`}>
            {() => (
              <>
                <Learned model={fit} />
                <Example model={fit} />
              </>
            )}
          </JobStatus>
        )}
      </div>
    </div>
  );
}
