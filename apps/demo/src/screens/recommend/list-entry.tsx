import { type ReactNode, useState } from "react";
import { Tags } from "../../ui/tags";
import { formatRating, formatScore } from "../../words/format";
import type { Entry, Ranking } from "../../worker/lists/question";

function Estimate({ entry: { score, low, high }, scale }: { entry: Entry; scale: NonNullable<Ranking["scale"]> }) {
  const [min, max] = scale;
  const at = (rating: number) => (max > min ? (100 * (rating - min)) / (max - min) : 50);
  const hasInterval = low !== undefined && high !== undefined;
  return (
    <span className="estimate">
      {hasInterval && (
        <small>
          {formatRating(low, scale)}–{formatRating(high, scale)}
        </small>
      )}
      <b>{formatRating(score, scale)}</b>
      <span className="track">
        {hasInterval && <span className="interval" style={{ left: `${at(low)}%`, right: `${100 - at(high)}%` }} />}
        <span className="dot" style={{ left: `${at(score)}%` }} />
      </span>
    </span>
  );
}

/** One line of a list, which opens to show its children. */
export function ListEntry({ entry, scale, children }: { entry: Entry; scale: Ranking["scale"]; children: ReactNode }) {
  const [isOpen, setIsOpen] = useState(false);
  const { rank, title, tags, liked, because } = entry;
  return (
    <li>
      <button type="button" className="entry" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        <span className="rank">{rank}</span>
        <span className="heading">
          <b className="title">{title}</b>
          <Tags tags={tags}>{liked && <small className="liked">liked</small>}</Tags>
        </span>
        <span className="because">{because}</span>
        {scale ? (
          <Estimate entry={entry} scale={scale} />
        ) : (
          <span className="estimate">
            <b>{formatScore(entry.score)}</b>
          </span>
        )}
      </button>
      {isOpen && <div className="more">{children}</div>}
    </li>
  );
}
