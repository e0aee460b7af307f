import { ITEM, labelOf } from "@ctxrec/data";
import { useId, useState } from "react";
import { formatNumber } from "../../format";
import { useSession } from "../../session";
import { Icon } from "../../ui/icon";
import { MemberPicker } from "../../ui/member-picker";

const STARS = 5;

interface StarsProps {
  title: string;
  steps: readonly number[];
  rating?: number;
  onChange: (rating?: number) => void;
}

/** Choosing the same star again takes the rating back. */
function Stars({ title, steps, rating, onChange }: StarsProps) {
  const name = useId();
  return (
    <div className="stars" role="radiogroup" aria-label={title}>
      <span className="clip" title={title}>
        {title}
      </span>
      {steps.map((step) => (
        <label key={step} data-lit={rating !== undefined && step <= rating}>
          <input
            type="radio"
            name={name}
            aria-label={formatNumber(step)}
            checked={step === rating}
            onChange={() => onChange(step)}
            onClick={() => step === rating && onChange(undefined)}
          />
          <Icon name="star" />
        </label>
      ))}
    </div>
  );
}

/** The visitor's own ratings, which each model folds in without a refit. */
export function Visitor() {
  const { world, ratings, setRatings, setIsVisitor } = useSession();
  const { dimensions, implicit } = world.data.space;
  const items = dimensions[ITEM];
  const [offered, setOffered] = useState([...world.popularItems.map((item) => items.members[item]), ...ratings.keys()]);
  const [min, max] = world.scale;
  const steps = implicit ? [1] : Array.from({ length: STARS }, (_, k) => min + (k * (max - min)) / (STARS - 1));

  function rate(item: string, rating?: number) {
    const next = new Map(ratings);
    if (rating === undefined) next.delete(item);
    else next.set(item, rating);
    setRatings(next);
  }

  return (
    <div className="visitor">
      <span className="label">{implicit ? `Star the ${world.noun}s that you know` : "Your ratings"}</span>
      {[...new Set(offered)].map((item) => (
        <Stars
          key={item}
          title={labelOf(items, items.members.indexOf(item))}
          steps={[...new Set(steps)]}
          rating={ratings.get(item)}
          onChange={(rating) => rate(item, rating)}
        />
      ))}
      <MemberPicker
        label={`Another ${world.noun}`}
        placeholder={`Find another ${world.noun}`}
        dimension={items}
        onChange={(item) => item !== undefined && setOffered([...offered, item])}
      />
      <button type="button" className="link" onClick={() => setIsVisitor(false)}>
        Or pick a person
      </button>
    </div>
  );
}
