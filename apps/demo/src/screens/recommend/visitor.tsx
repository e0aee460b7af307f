import { ITEM } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import { useId, useState } from "react";
import { useSession } from "../../state/session";
import { Icon } from "../../ui/icon";
import { MemberPicker } from "../../ui/member-picker";
import { Tags } from "../../ui/tags";
import { formatNumber } from "../../words/format";
import { tagsOf } from "../../words/members";

const STEPS = 5;

/** The whole numbers of a short scale, or five points along a long one. */
function stepsOn([min, max]: readonly [number, number]): number[] {
  const isWhole = Number.isInteger(min) && Number.isInteger(max);
  if (isWhole && max - min < 7) return Array.from({ length: max - min + 1 }, (_, k) => min + k);
  const steps = Array.from({ length: STEPS }, (_, k) => min + (k * (max - min)) / (STEPS - 1));
  return [
    ...new Set(max - min >= STEPS - 1 ? steps.map((step, k) => (k % (STEPS - 1) ? Math.round(step) : step)) : steps),
  ];
}

function Rated({ item, onRemove }: { item: string; onRemove: () => void }) {
  const { world, steps, setSteps } = useSession();
  const name = useId();
  const items = world.data.space.dimensions[ITEM];
  const member = items.members.indexOf(item);
  const title = labelOf(items, member);
  const others = steps.filter((step) => step.item !== item);
  const given = steps.find((step) => step.item === item)?.rating;
  return (
    <li>
      <span className="heading">
        <span className="clip" title={title}>
          {title}
        </span>
        <Tags tags={tagsOf(items, member).slice(0, 2)} />
      </span>
      <div className="scale" role="radiogroup" aria-label={title}>
        {stepsOn(world.scale).map((rating) => (
          <label key={rating}>
            <input
              type="radio"
              name={name}
              checked={rating === given}
              onChange={() => setSteps([...others, { item, rating }])}
            />
            {formatNumber(rating)}
          </label>
        ))}
      </div>
      <button
        type="button"
        className="bare"
        aria-label={`Remove ${title}`}
        onClick={() => {
          setSteps(others);
          onRemove();
        }}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}

/** The visitor's own ratings, which each model folds in without a refit. */
export function Visitor() {
  const { world, steps } = useSession();
  const items = world.data.space.dimensions[ITEM];
  const [offered, setOffered] = useState([
    ...world.itemsToRate.map((item) => items.members[item]),
    ...steps.map(({ item }) => item),
  ]);
  return (
    <div className="visitor">
      <MemberPicker
        label={`Rate a few ${world.noun}s`}
        placeholder="Find by title or genre"
        dimension={items}
        onChange={(item) => item !== undefined && setOffered([item, ...offered])}
      />
      <ul>
        {[...new Set(offered)].map((item) => (
          <Rated key={item} item={item} onRemove={() => setOffered(offered.filter((other) => other !== item))} />
        ))}
      </ul>
    </div>
  );
}
