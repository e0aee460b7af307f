import { ITEM } from "@ctxrec/data";
import { labelOf } from "@ctxrec/data/internal";
import { useState } from "react";
import { useSession } from "../../state/session";
import { Choice } from "../../ui/choice";
import { MemberPicker } from "../../ui/member-picker";

/** Adds an event to the visitor's session. The types that speak for an item come lightest first. */
export function useEvents() {
  const { world, steps, setSteps } = useSession();
  const positive = (world.data.space.events ?? []).filter(({ weight }) => weight > 0);
  const types = positive.sort((a, b) => a.weight - b.weight).map(({ name }) => name);
  return { types, record: (item: string, event: string | undefined) => setSteps([...steps, { item, event }]) };
}

/** A shop window for a log: each click is an event of the visitor's session. */
export function Shelf() {
  const { world, steps } = useSession();
  const { types, record } = useEvents();
  const { shelves, noun } = world;
  const [shelf, setShelf] = useState(shelves[0]);
  const [event, setEvent] = useState(types.at(0));
  const items = world.data.space.dimensions[ITEM];
  return (
    <section className="card padded shelf" aria-label={`Browse the ${noun}s`}>
      {shelves.length > 1 && (
        <Choice
          label="Browse"
          options={shelves.map(({ name }) => [name, name])}
          value={shelf.name}
          onChange={(name) => setShelf(shelves.find((each) => each.name === name) ?? shelf)}
        />
      )}
      <ul className="wares">
        {shelf.items.map((member) => (
          <li key={member}>
            <button
              type="button"
              data-met={steps.some(({ item }) => item === items.members[member])}
              onClick={() => record(items.members[member], event)}
            >
              {labelOf(items, member)}
            </button>
          </li>
        ))}
      </ul>
      <div className="till">
        <MemberPicker
          label={`Any other ${noun}`}
          dimension={items}
          onChange={(item) => item !== undefined && record(item, event)}
        />
        {types.length > 1 && (
          <Choice label="A click is" options={types.map((name) => [name, name])} value={event} onChange={setEvent} />
        )}
      </div>
    </section>
  );
}
