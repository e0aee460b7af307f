import { useAutoAnimate } from "@formkit/auto-animate/react";
import { useCallback } from "react";
import { inWords } from "../../format";
import { useAnswer } from "../../hooks";
import type { Link } from "../../job";
import { useSession } from "../../session";
import { Icon } from "../../ui/icon";
import { MethodOptions } from "../../ui/method-options";
import { JobStatus, Notice, Progress } from "../../ui/status";
import type { Listing } from "../../worker/catalogue";
import type { Question } from "../../worker/lists";
import { ListEntry } from "./list-entry";

interface ListProps {
  question: Question;
  onAskWhen?: (item: string) => void;
}

function List({ model, question, onAskWhen }: ListProps & { model: { worker: Link } }) {
  const { world, setRepeats } = useSession();
  const [animated] = useAutoAnimate({ duration: 320, easing: "cubic-bezier(0.3, 0, 0.2, 1)" });
  const { value, error, pending } = useAnswer(useCallback(() => model.worker.list(question), [model, question]));
  if (error)
    return (
      <Notice isError title="No answer">
        {error}
      </Notice>
    );
  if (!value) return <Progress label="Ranking" />;
  const { contexts, entries, scale } = value;
  if (entries.length === 0)
    return contexts ? (
      <Notice title="Nothing is left to rank">Set at least one context to “any”.</Notice>
    ) : (
      <Notice title={`Every ${world.noun} has been seen`} action={["Include them", () => setRepeats(true)]} />
    );
  return (
    <>
      <ol ref={animated} className="ranking" aria-busy={pending}>
        {entries.map((entry, place) => (
          <ListEntry
            key={entry.key}
            {...{ entry, scale }}
            rank={place + 1}
            onAskWhen={contexts ? undefined : onAskWhen}
          />
        ))}
      </ol>
      <p className="footnote">
        {contexts && `Ranks ${contexts.map(inWords).join(" · ")}. `}
        {!scale
          ? "These scores only rank."
          : entries[0].low === undefined
            ? "Estimated ratings. This method gives no intervals."
            : "Estimated ratings, each with its 90% interval."}
      </p>
    </>
  );
}

interface Props extends ListProps {
  method: Listing;
  onChange: (method: Listing) => void;
  onRemove?: () => void;
}

export function MethodColumn({ method, onChange, onRemove, ...list }: Props) {
  const { world, specOf } = useSession();
  const spec = specOf(method.id);
  const fit = world.fit(spec);
  return (
    <section className="card column" aria-label={method.id}>
      <header>
        <select
          aria-label="Method"
          value={method.id}
          onChange={({ target }) => onChange(world.methods[target.selectedIndex])}
        >
          {world.methods.map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        <MethodOptions method={method} />
        {onRemove && (
          <button type="button" className="bare" aria-label={`Remove ${method.id}`} onClick={onRemove}>
            <Icon name="close" />
          </button>
        )}
        <p title={method.description}>{method.description}</p>
      </header>
      <JobStatus key={JSON.stringify(spec)} job={fit} doing="Fitting" failure={`${method.id} could not be fitted`}>
        {() => <List model={fit} {...list} />}
      </JobStatus>
    </section>
  );
}
