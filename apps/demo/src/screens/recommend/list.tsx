import { useAutoAnimate } from "@formkit/auto-animate/react";
import { useCallback } from "react";
import { useAnswer } from "../../state/hooks";
import { useSession } from "../../state/session";
import { Notice, Progress } from "../../ui/status";
import { inWords } from "../../words/format";
import type { Ranking } from "../../worker/lists/question";
import { EntryDetails, type ListProps } from "./entry-details";
import { ListEntry } from "./list-entry";

function footnoteOn({ rank, contexts, entries, scale, byRanker }: Ranking): string {
  if (rank === "similar") return "This method's own measure of likeness: the higher, the closer.";
  const intervals = entries[0].low === undefined ? "" : ", with 90% intervals";
  return [
    contexts && `Ranks ${contexts.map(inWords).join(" · ")}.`,
    scale ? `Estimated ratings${intervals}.` : "These scores only rank.",
    byRanker && "The order also weighs what is likely to be chosen.",
    entries.some(({ rank }, k) => rank !== k + 1) && "Ties share a place.",
  ]
    .filter(Boolean)
    .join(" ");
}

function Empty({ ranking: { rank, isFlat }, method }: { ranking: Ranking; method: string }) {
  const { noun } = useSession().world;
  if (isFlat)
    return (
      <Notice title={`${method} ignores context here`}>It gives this {noun} the same score at every moment.</Notice>
    );
  if (rank === "moments") return <Notice title="Nothing is left to rank">Set at least one context to “any”.</Notice>;
  if (rank === "similar") return <Notice title={`${method} knows no ${noun} like it`} />;
  return <Notice title={`Every ${noun} has been seen`}>Tick “Include {noun}s already seen” to rank them again.</Notice>;
}

export function List({ method, ...list }: ListProps & { method: string }) {
  const { model, question } = list;
  const [animated] = useAutoAnimate({ duration: 320, easing: "cubic-bezier(0.3, 0, 0.2, 1)" });
  const { value, error, pending } = useAnswer(useCallback(() => model.worker.list(question), [model, question]));
  if (error)
    return (
      <Notice isError title="No answer">
        {error}
      </Notice>
    );
  if (!value) return <Progress label="Ranking" />;
  if (value.entries.length === 0) return <Empty ranking={value} method={method} />;
  return (
    <>
      <ol ref={animated} className="ranking" aria-busy={pending}>
        {value.entries.map((entry) => (
          <ListEntry key={`${value.rank} ${entry.key}`} entry={entry} scale={value.scale}>
            <EntryDetails {...list} entry={entry} ranking={value} />
          </ListEntry>
        ))}
      </ol>
      <p className="footnote">{footnoteOn(value)}</p>
    </>
  );
}
