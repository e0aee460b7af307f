import type { Spec } from "@ctxrec/core";
import type { Evaluation } from "@ctxrec/evaluate";
import { useEffect, useRef, useState } from "react";
import { Job } from "../../state/job";
import type { Variant } from "../../state/methods";
import { useSession } from "../../state/session";
import { MethodOptions } from "../../ui/method-options";
import { OptionFields } from "../../ui/option-fields";
import { JobStatus, Notice } from "../../ui/status";
import type { Fault } from "../../words/fault";
import { Results } from "./results";

const USUAL = { ratings: ["knn", "mf", "biases"], log: ["popularity", "trending"] };
/** These read their folds from a file or a column, which only the CLI supplies. */
const GIVEN_SPLITS = ["test", "given"];

export default function Compare() {
  const { world, variants, columns } = useSession();
  const { data } = world;
  const [ticked, setTicked] = useState([
    ...columns.map(({ name }) => name),
    ...USUAL[data.space.implicit ? "log" : "ratings"],
  ]);
  const [split, setSplit] = useState<Spec>();
  const [fault, setFault] = useState<Fault>();
  const [run, setRun] = useState<{ job: Job<Evaluation>; choices: string }>();
  const results = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a phone the controls fill the screen.
    if (run) results.current?.scrollIntoView({ block: "nearest" });
    return run?.job.cancel;
  }, [run]);
  const splitters = world.catalogue.filter(({ kind, id }) => kind === "splitter" && !GIVEN_SPLITS.includes(id));
  const description =
    splitters.find(({ id }) => id === split?.use)?.description ??
    "The nearest to real use: by time, if there are times";
  const specs = variants.filter(({ name }) => ticked.includes(name)).map(({ spec }) => spec);
  const choices = JSON.stringify([specs, split]);
  const tick = ({ name }: Variant, isOn: boolean) =>
    setTicked([...ticked.filter((other) => other !== name), ...(isOn ? [name] : [])]);

  async function start() {
    const found = split && (await world.worker.checkSplit(split));
    setFault(found);
    if (!found) setRun({ choices, job: new Job((worker, report) => worker.evaluate(data, specs, split, report)) });
  }

  return (
    <div className="split">
      <header className="intro">
        <h1>Which method is best, and does context help?</h1>
        <p>Each method is fitted on the same rows, with and without context, and judged on the rows held out.</p>
      </header>
      <aside className="controls">
        <fieldset className="entrants">
          <legend className="label">Methods</legend>
          {variants.map((variant) => (
            <div key={variant.name}>
              <label className="check" title={variant.method.description}>
                <input
                  type="checkbox"
                  checked={ticked.includes(variant.name)}
                  onChange={({ target }) => tick(variant, target.checked)}
                />
                {variant.name}
              </label>
              <MethodOptions variant={variant} />
            </div>
          ))}
        </fieldset>
        <OptionFields
          form={{ split: { slot: "splitter", description } }}
          catalogue={splitters}
          values={{ split }}
          marked={fault?.fields.map((field) => `split.${field}`)}
          onChange={(values) => setSplit(values.split as Spec | undefined)}
        />
        {fault && (
          <p className="fault" role="alert">
            {fault.message}
          </p>
        )}
        <button type="button" className="primary" disabled={specs.length === 0} onClick={start}>
          Run the comparison
        </button>
      </aside>
      <div className="stack" ref={results}>
        {run ? (
          <JobStatus job={run.job} doing="Comparing" failure="The comparison failed" retry={false} onRestart={start}>
            {(evaluation) => (
              <>
                {run.choices !== choices && (
                  <Notice title="These results are for your earlier choices" action={["Run it again", start]} />
                )}
                <div className="stack report" data-stale={run.choices !== choices}>
                  <Results evaluation={evaluation} />
                </div>
              </>
            )}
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
