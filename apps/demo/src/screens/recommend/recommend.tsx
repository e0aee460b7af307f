import { type Dimension, ITEM, labelOf, USER } from "@ctxrec/data";
import { useMemo, useState } from "react";
import { useSession } from "../../session";
import { Choice } from "../../ui/choice";
import { Icon } from "../../ui/icon";
import { MemberPicker } from "../../ui/member-picker";
import type { Context } from "../../worker/lists";
import { ContextControls } from "./context-controls";
import { MethodColumn } from "./method-column";
import { Visitor } from "./visitor";

const MOST_COLUMNS = 3;

/** A bare number needs its noun to read as a name. */
function nameOf(dimension: Dimension, id: string): string {
  const label = labelOf(dimension, dimension.members.indexOf(id));
  return label === id && /^\d+$/.test(id) ? `${dimension.name} ${id}` : label;
}

export function Recommend({ active }: { active: boolean }) {
  const { world, question, user, setUser, isVisitor, setIsVisitor, setContext, setRepeats } = useSession();
  const { dimensions } = world.data.space;
  const { methods, noun } = world;
  const [shown, setShown] = useState(() => methods.slice(0, world.upload ? 1 : 2));
  const [isReverse, setIsReverse] = useState(false);
  const [item, setItem] = useState(dimensions[ITEM].members[world.popularItems[0]]);
  const [pinned, setPinned] = useState<Context>({});
  const asked = useMemo(
    () => (isReverse ? { ...question, item, context: pinned } : question),
    [isReverse, question, item, pinned],
  );
  const hasContexts = dimensions.length > 2;
  const unused = methods.find((method) => !shown.includes(method));
  const verb = world.upload ? "try" : "see";
  const who = <em>{isVisitor ? "you" : nameOf(dimensions[USER], user)}</em>;
  const what = <em>{nameOf(dimensions[ITEM], item)}</em>;

  function askWhen(id: string) {
    setItem(id);
    setIsReverse(true);
  }

  return (
    <div className="split">
      <header className="intro">
        <h1>
          {isReverse ? (
            <>
              When should {who} {verb} {what}?
            </>
          ) : (
            <>
              What should {who} {verb} next?
            </>
          )}
        </h1>
        <p>
          {isReverse
            ? "The same models, asked to rank the contexts that you leave open."
            : hasContexts
              ? "Change the context, and the list changes with it."
              : "These ratings have no context columns, so each user has one list."}
        </p>
      </header>
      <aside className="controls">
        {hasContexts && (
          <Choice
            look="tabs"
            label="What to rank"
            options={[
              [false, `Which ${noun}`],
              [true, "Which moment"],
            ]}
            value={isReverse}
            onChange={setIsReverse}
          />
        )}
        {isVisitor ? (
          <Visitor />
        ) : (
          <div>
            <MemberPicker
              label="Person"
              dimension={dimensions[USER]}
              value={user}
              onChange={(id) => setUser(id ?? user)}
            />
            <button type="button" className="link" onClick={() => setIsVisitor(true)}>
              Or rate a few {noun}s yourself
            </button>
          </div>
        )}
        {isReverse && (
          <MemberPicker label={noun} dimension={dimensions[ITEM]} value={item} onChange={(id) => setItem(id ?? item)} />
        )}
        <ContextControls context={asked.context} onChange={isReverse ? setPinned : setContext} />
        {!isReverse && (
          <label className="check">
            <input type="checkbox" checked={question.repeats} onChange={({ target }) => setRepeats(target.checked)} />
            Include {noun}s already seen
          </label>
        )}
      </aside>
      <div className="columns">
        {active &&
          [...shown.entries()].map(([place, method]) => (
            <MethodColumn
              key={place}
              method={method}
              question={asked}
              onChange={(next) => setShown(shown.with(place, next))}
              onRemove={shown.length > 1 ? () => setShown(shown.toSpliced(place, 1)) : undefined}
              onAskWhen={hasContexts ? askWhen : undefined}
            />
          ))}
      </div>
      {unused && shown.length < MOST_COLUMNS && (
        <button type="button" className="corner" onClick={() => setShown([...shown, unused])}>
          <Icon name="plus" /> Add a method
        </button>
      )}
    </div>
  );
}
