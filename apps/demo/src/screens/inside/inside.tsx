import type { Summary } from "@ctxrec/core";
import { ITEM } from "@ctxrec/data";
import { type ReactNode, useCallback, useState } from "react";
import { useAnswer } from "../../state/hooks";
import type { Link } from "../../state/job";
import type { Variant } from "../../state/methods";
import { useFit, useSession } from "../../state/session";
import { Choice } from "../../ui/choice";
import { DataTable } from "../../ui/data-table";
import { MethodOptions } from "../../ui/method-options";
import { JobStatus, Notice } from "../../ui/status";
import { chartFor } from "./charts";
import { Example } from "./example";
import { Figure } from "./figure";

type Model = { worker: Link };

/** A chart where its columns are known, with the table folded under it; else the table itself. */
function SummaryPanel({ summary }: { summary: Summary }) {
  const { title, rows, chartOnly } = summary;
  const [chart] = useState(() => chartFor(summary));
  const table = <DataTable label={title} rows={rows} />;
  return (
    <section className="card padded">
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

/** The example stands after the method's first table, which is its most telling. */
function Learned({ model, children }: { model: Model; children: ReactNode }) {
  const { value, error } = useAnswer(useCallback(() => model.worker.describe(), [model]));
  if (error) return <Notice isError title={error} />;
  if (!value) return null;
  const [first, ...others] = [...value.entries()].map(([k, summary]) => <SummaryPanel key={k} summary={summary} />);
  return (
    <>
      {first}
      {children}
      {others}
    </>
  );
}

function Fitted({ variant: { name, spec }, children }: { variant: Variant; children: (model: Model) => ReactNode }) {
  const fit = useFit(spec);
  return (
    fit && (
      <JobStatus key={JSON.stringify(spec)} job={fit} doing="Fitting" failure={`${name} could not be fitted`}>
        {() => <Learned model={fit}>{children(fit)}</Learned>}
      </JobStatus>
    )
  );
}

export default function Inside({ active }: { active: boolean }) {
  const { world, variants } = useSession();
  const [name, setName] = useState(variants[0].name);
  const [item, setItem] = useState(world.data.space.dimensions[ITEM].members[world.itemsToRate[0]]);
  const variant = variants.find((each) => each.name === name) ?? variants[0];
  return (
    <div className="split">
      <header className="intro">
        <h1>
          Inside <em>{variant.name}</em>
        </h1>
        <p>{variant.method.description}.</p>
      </header>
      <MethodOptions labelled variant={variant} />
      <aside className="controls menu">
        <Choice
          label="Method"
          options={variants.map(({ name }) => [name, name])}
          value={variant.name}
          onChange={setName}
        />
      </aside>
      <div className="stack">
        {active && <Fitted variant={variant}>{(model) => <Example {...{ model, item }} onItem={setItem} />}</Fitted>}
      </div>
    </div>
  );
}
