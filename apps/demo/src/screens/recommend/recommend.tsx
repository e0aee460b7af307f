import { ITEM, USER } from "@ctxrec/data";
import { useMemo, useState } from "react";
import { useSession } from "../../state/session";
import { Choice } from "../../ui/choice";
import { Icon } from "../../ui/icon";
import { MemberPicker } from "../../ui/member-picker";
import { Slider } from "../../ui/slider";
import { formatNumber } from "../../words/format";
import { nameOf } from "../../words/members";
import type { Context, Question } from "../../worker/lists/question";
import { Askers } from "./askers";
import { ContextControls } from "./context-controls";
import { MethodColumn } from "./method-column";
import { Shelf } from "./shelf";

type Rank = Question["rank"];

const MOST_COLUMNS = 3;

function Intro({ question: { rank, asker, item = "" }, browses }: { question: Question; browses: boolean }) {
  const { data, verb, noun } = useSession().world;
  const { dimensions } = data.space;
  const names = (asker.users ?? [asker.user]).map((id) => (id === undefined ? "you" : nameOf(dimensions[USER], id)));
  const who = <em>{new Intl.ListFormat("en-GB").format(names)}</em>;
  const what = <em>{rank !== "items" && nameOf(dimensions[ITEM], item)}</em>;
  const hint = {
    items: browses
      ? `Click a few ${noun}s, and the list follows your session.`
      : dimensions.length > 2
        ? "Change the context, and the list changes with it."
        : "There are no context columns, so each person has one list.",
    moments: "The same models, asked to rank the contexts that you leave open.",
    similar: `Each method has its own idea of what makes two ${noun}s alike.`,
  };
  return (
    <header className="intro">
      {rank === "items" && (
        <h1>
          What should {who} {verb} next?
        </h1>
      )}
      {rank === "moments" && (
        <h1>
          When should {who} {verb} {what}?
        </h1>
      )}
      {rank === "similar" && <h1>What is like {what}?</h1>}
      <p>{hint[rank]}</p>
    </header>
  );
}

export function Recommend() {
  const { world, asker, who, context, setContext, columns, setColumn } = useSession();
  const { dimensions, implicit } = world.data.space;
  const { methods, noun } = world;
  const [rank, setRank] = useState<Rank>("items");
  const [item, setItem] = useState(dimensions[ITEM].members[world.itemsToRate[0]]);
  const [pinned, setPinned] = useState<Context>({});
  const [repeats, setRepeats] = useState(false);
  const [diversity, setDiversity] = useState<number>();
  const question = useMemo(
    (): Question => ({ rank, asker, item, repeats, diversity, context: rank === "moments" ? pinned : context }),
    [rank, asker, item, repeats, diversity, pinned, context],
  );
  const ranks: [Rank, string][] = [
    ["items", `Which ${noun}`],
    ["moments", "When"],
    ["similar", "Similar"],
  ];
  const browses = implicit && who === "visitor" && rank === "items";
  const unused = methods.find((method) => !columns.some((column) => column.method === method)) ?? methods[0];

  function ask(next: Rank, id: string) {
    setItem(id);
    setRank(next);
  }

  return (
    <div className="split">
      <Intro {...{ question, browses }} />
      <aside className="side">
        <div className="controls">
          <Choice
            look="tabs"
            label="What to rank"
            options={ranks.filter(([each]) => each !== "moments" || dimensions.length > 2)}
            value={rank}
            onChange={setRank}
          />
          {rank !== "similar" && <Askers />}
          {rank !== "items" && (
            <MemberPicker
              label={noun}
              dimension={dimensions[ITEM]}
              value={item}
              onChange={(id) => setItem(id ?? item)}
            />
          )}
          {rank !== "similar" && !browses && (
            <ContextControls context={question.context} onChange={rank === "moments" ? setPinned : setContext} />
          )}
        </div>
        {rank !== "moments" && (
          <div className="controls lesser">
            {browses && <ContextControls context={context} onChange={setContext} />}
            <Slider
              label="Diversity"
              text={diversity ? formatNumber(diversity) : "off"}
              range={[0, 1]}
              step={0.1}
              value={diversity}
              onChange={(amount) => setDiversity(amount || undefined)}
            />
            {rank === "items" && (
              <label className="check">
                <input type="checkbox" checked={repeats} onChange={({ target }) => setRepeats(target.checked)} />
                Include {noun}s already seen
              </label>
            )}
          </div>
        )}
      </aside>
      <div className="columns">
        {browses && <Shelf />}
        {[...columns.keys()].map((place) => (
          <MethodColumn key={place} {...{ place, question }} onAsk={ask} />
        ))}
      </div>
      {columns.length < MOST_COLUMNS && (
        <button type="button" className="corner" onClick={() => setColumn(columns.length, unused)}>
          <Icon name="plus" /> Add a method
        </button>
      )}
    </div>
  );
}
