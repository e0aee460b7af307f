import { useState } from "react";
import { formatRating, formatScore } from "../../format";
import { Reasons } from "../../ui/reasons";
import type { Entry, Ranking } from "../../worker/lists";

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

interface Props {
  entry: Entry;
  rank: number;
  scale: Ranking["scale"];
  onAskWhen?: (item: string) => void;
}

/** One line of a list, which opens to show all its reasons. */
export function ListEntry({ entry, rank, scale, onAskWhen }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const { key, title, tags, liked, because, reasons } = entry;
  return (
    <li>
      <button
        type="button"
        className="entry"
        aria-expanded={isOpen}
        disabled={reasons.length === 0 && !onAskWhen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <span className="rank">{rank}</span>
        <span className="heading">
          <b className="title">{title}</b>
          <span className="tags">
            {liked && <small className="liked">liked</small>}
            {[...new Set(tags)].map((tag) => (
              <small key={tag}>{tag}</small>
            ))}
          </span>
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
      {isOpen && (
        <div className="more">
          <Reasons reasons={reasons} />
          {onAskWhen && (
            <button type="button" className="link" onClick={() => onAskWhen(key)}>
              Find the best moment for this
            </button>
          )}
        </div>
      )}
    </li>
  );
}
