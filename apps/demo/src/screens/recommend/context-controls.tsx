import { contextsOf, type Dimension } from "@ctxrec/data";
import { counted } from "@ctxrec/data/internal";
import { useSession } from "../../state/session";
import { Choice } from "../../ui/choice";
import { MemberPicker } from "../../ui/member-picker";
import { Slider } from "../../ui/slider";
import { formatNumber, inWords } from "../../words/format";
import { inNaturalOrder } from "../../words/order";
import type { Context } from "../../worker/lists/question";

const MOST_CHIPS = 7;
const MOST_UNFOLDED = 4;
const ANY = "any";

interface ControlProps {
  dimension: Dimension;
  range: readonly [min: number, max: number] | null;
  value: Context[string];
  onChange: (value: Context[string]) => void;
}

function Control({ dimension, range, value, onChange }: ControlProps) {
  const { type, members } = dimension;
  const name = inWords(dimension.name);
  if (type === "number") {
    const [min, max] = range ?? [0, 1];
    const number = value === undefined ? undefined : Number(value);
    const text = number === undefined ? ANY : formatNumber(number);
    return (
      <Slider label={name} range={[min, max]} step={(max - min) / 50 || 1} value={number} {...{ text, onChange }} />
    );
  }
  if (type === "time")
    return (
      <label>
        <span className="label">{name}</span>
        <input
          type="datetime-local"
          value={value ?? ""}
          onChange={({ target }) => onChange(target.value || undefined)}
        />
      </label>
    );
  if (members.length > MOST_CHIPS)
    return (
      <MemberPicker optional label={name} placeholder={ANY} {...{ dimension, onChange }} value={value?.toString()} />
    );
  const options = inNaturalOrder(members, String).map((member) => [member, member] as const);
  return <Choice label={name} options={[...options, [undefined, ANY]]} value={value} onChange={onChange} />;
}

/** A control for each context, to suit its type. */
export function ContextControls({ context, onChange }: { context: Context; onChange: (context: Context) => void }) {
  const { data, ranges } = useSession().world;
  const values = new Map(Object.entries(context));
  const controls = contextsOf(data.space).map((d) => {
    const dimension = data.space.dimensions[d];
    return (
      <Control
        key={dimension.name}
        dimension={dimension}
        range={ranges[d]}
        value={values.get(dimension.name)}
        onChange={(value) => onChange({ ...context, [dimension.name]: value })}
      />
    );
  });
  if (controls.length <= MOST_UNFOLDED + 1) return controls;
  return (
    <>
      {controls.slice(0, MOST_UNFOLDED)}
      <details className="folded">
        <summary>{counted(controls.length - MOST_UNFOLDED, "more context")}</summary>
        {controls.slice(MOST_UNFOLDED)}
      </details>
    </>
  );
}
