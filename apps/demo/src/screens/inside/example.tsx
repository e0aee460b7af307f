import { ITEM, USER } from "@ctxrec/data";
import { useCallback, useMemo } from "react";
import { useAnswer } from "../../state/hooks";
import type { Link } from "../../state/job";
import { useSession } from "../../state/session";
import { DataTable } from "../../ui/data-table";
import { MemberPicker } from "../../ui/member-picker";
import { Reasons } from "../../ui/reasons";
import { Notice } from "../../ui/status";
import { formatEffect, formatRating, formatScore } from "../../words/format";
import { ContextControls } from "../recommend/context-controls";
import { bars, neighboursChart } from "./charts";
import { Figure } from "./figure";

interface Props {
  model: { worker: Link };
  item: string;
  onItem: (item: string) => void;
}

/** One estimate of the user's choosing: its parts, any neighbours behind it, and how other contexts would move it. */
export function Example({ model, item, onItem }: Props) {
  const { world, user, setUser, context, setContext } = useSession();
  const { dimensions } = world.data.space;
  const query = useMemo(() => ({ user, item, context }), [user, item, context]);
  const { value, error, pending } = useAnswer(useCallback(() => model.worker.parts(query), [model, query]));
  const others = useAnswer(useCallback(() => model.worker.shifts(query), [model, query]));
  const evidence = useMemo(() => value?.reasons.flatMap((reason) => reason.evidence ?? []) ?? [], [value]);
  const neighbours = useMemo(() => neighboursChart(evidence), [evidence]);
  const shifts = useMemo(
    () => (others.value?.length ? bars(others.value, (row) => row.context, "change", formatEffect) : undefined),
    [others.value],
  );
  const what = value && !value.scale ? "score" : "estimate";
  return (
    <section className="card padded example">
      <h2>One {what}, taken apart</h2>
      <div className="pickers">
        <MemberPicker label="Person" dimension={dimensions[USER]} value={user} onChange={(id) => setUser(id ?? user)} />
        <MemberPicker
          label={world.noun}
          dimension={dimensions[ITEM]}
          value={item}
          onChange={(id) => onItem(id ?? item)}
        />
        <ContextControls context={context} onChange={setContext} />
      </div>
      {error && <Notice isError title={error} />}
      {value && (
        <div className="stack" aria-busy={pending}>
          <h3>
            The {what} is{" "}
            <em>{value.scale ? formatRating(value.estimate, value.scale) : formatScore(value.estimate)}</em>
          </h3>
          <Reasons reasons={value.reasons} />
          {neighbours && <Figure label="The neighbours, by distance and rating" chart={neighbours} />}
          {evidence.length > 0 && (
            <details>
              <summary>The evidence</summary>
              <DataTable label="The evidence" rows={evidence} />
            </details>
          )}
        </div>
      )}
      {shifts && (
        <div className="stack" aria-busy={others.pending}>
          <h3>What another context would change</h3>
          <Figure label="What another context would change" chart={shifts} />
        </div>
      )}
    </section>
  );
}
