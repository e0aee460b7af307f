import { ITEM, USER } from "@ctxrec/data";
import { useSession, type Who } from "../../state/session";
import { Choice } from "../../ui/choice";
import { Icon } from "../../ui/icon";
import { MemberPicker } from "../../ui/member-picker";
import { nameOf } from "../../words/members";
import { Visitor } from "./visitor";

const MOST_IN_A_GROUP = 8;

/** Each is a button that takes it away. */
function Removable({ label, texts, onRemove }: { label: string; texts: string[]; onRemove?: (k: number) => void }) {
  return (
    <ol className="removable" aria-label={label}>
      {[...texts.entries()].map(([k, text]) => (
        <li key={k}>
          <button type="button" aria-label={`Remove ${text}`} disabled={!onRemove} onClick={() => onRemove?.(k)}>
            <span className="clip">{text}</span>
            {onRemove && <Icon name="close" />}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Group() {
  const { world, group, setGroup, aggregate, setAggregate } = useSession();
  const users = world.data.space.dimensions[USER];
  return (
    <>
      <div>
        <MemberPicker
          label="Members"
          placeholder="Add someone"
          dimension={users}
          onChange={(id) => id !== undefined && setGroup([...new Set([...group, id])].slice(-MOST_IN_A_GROUP))}
        />
        <Removable
          label="The group"
          texts={group.map((id) => nameOf(users, id))}
          onRemove={group.length > 1 ? (k) => setGroup(group.toSpliced(k, 1)) : undefined}
        />
      </div>
      <Choice
        label="Go by"
        options={[
          ["average", "the average"],
          ["least-misery", "the least keen"],
        ]}
        value={aggregate}
        onChange={setAggregate}
      />
    </>
  );
}

/** The visitor's events in a log, oldest first. */
function Steps() {
  const { world, steps, setSteps } = useSession();
  const items = world.data.space.dimensions[ITEM];
  return (
    <div className="steps">
      <span className="label">Your session</span>
      <button type="button" className="link" disabled={steps.length === 0} onClick={() => setSteps([])}>
        Clear
      </button>
      {steps.length === 0 && <p className="muted">Nothing yet. Click a few {world.noun}s.</p>}
      <Removable
        label="Your session"
        texts={steps.map(({ item, event }) => [event, nameOf(items, item)].filter(Boolean).join(": "))}
        onRemove={(k) => setSteps(steps.toSpliced(k, 1))}
      />
    </div>
  );
}

/** Whose list it is: a known person's, a group's, or the visitor's own. */
export function Askers() {
  const { world, who, setWho, user, setUser } = useSession();
  const { dimensions, implicit } = world.data.space;
  return (
    <>
      <Choice<Who>
        look="tabs"
        label="Who asks"
        options={[
          ["person", "A person"],
          ["group", "A group"],
          ["visitor", "You"],
        ]}
        value={who}
        onChange={setWho}
      />
      {who === "person" && (
        <MemberPicker label="Person" dimension={dimensions[USER]} value={user} onChange={(id) => setUser(id ?? user)} />
      )}
      {who === "group" && <Group />}
      {who === "visitor" && (implicit ? <Steps /> : <Visitor />)}
    </>
  );
}
