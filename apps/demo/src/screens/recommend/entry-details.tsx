import { useCallback } from "react";
import { useAnswer } from "../../state/hooks";
import type { Link } from "../../state/job";
import { useSession } from "../../state/session";
import { Reasons } from "../../ui/reasons";
import type { Entry, Question, Ranking } from "../../worker/lists/question";
import { useEvents } from "./shelf";

export interface ListProps {
  model: { worker: Link };
  question: Question;
  /** Turns the screen to another question about an item. */
  onAsk: (rank: Question["rank"], item: string) => void;
}

function Parts({ model, question: { asker, context }, item }: Omit<ListProps, "onAsk"> & { item: string }) {
  const { value } = useAnswer(
    useCallback(() => model.worker.parts({ ...asker, context, item }), [model, asker, context, item]),
  );
  if (!value) return null;
  return (
    <>
      <h3>How its {value.scale ? "estimate" : "score"} adds up</h3>
      <Reasons reasons={value.reasons} />
    </>
  );
}

/** What an open entry shows: all its reasons, and what else can be asked of it. */
export function EntryDetails({ entry, ranking, onAsk, ...list }: ListProps & { entry: Entry; ranking: Ranking }) {
  const { world, who } = useSession();
  const { types, record } = useEvents();
  const { dimensions, implicit } = world.data.space;
  const { key: item, reasons } = entry;
  if (ranking.rank === "moments") return <Reasons reasons={reasons} />;
  const isGroup = list.question.asker.users !== undefined;
  const events = implicit && who === "visitor" ? (types.length > 0 ? types : [undefined]) : [];
  return (
    <>
      <div className="asks">
        {events.map((event) => (
          <button key={event ?? ""} type="button" className="link" onClick={() => record(item, event)}>
            {event ?? "Choose it"}
          </button>
        ))}
        <button type="button" className="link" onClick={() => onAsk("similar", item)}>
          Similar {world.noun}s
        </button>
        {dimensions.length > 2 && (
          <button type="button" className="link" onClick={() => onAsk("moments", item)}>
            The best moment
          </button>
        )}
      </div>
      {(ranking.byRanker || isGroup) && reasons.length > 0 && (
        <>
          <h3>Why it is listed</h3>
          <Reasons reasons={reasons} />
        </>
      )}
      {ranking.rank === "items" && !isGroup && <Parts {...list} item={item} />}
    </>
  );
}
