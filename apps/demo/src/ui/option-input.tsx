import { spell } from "../words/fault";
import type { JsonSchema } from "../worker/catalogue";
import { typedValue } from "./typed-value";

export interface InputProps {
  id: string;
  schema: JsonSchema;
  /** Undefined leaves the option to its default. */
  value: unknown;
  isMarked: boolean;
  onChange: (value: unknown) => void;
}

export const shown = (value: unknown): string => (typeof value === "boolean" ? (value ? "yes" : "no") : spell(value));

const EMPTY: Readonly<Record<string, string>> = { array: "a, b, …", object: "name=value, …" };

/** Text counts once it is left or entered, since half a value means nothing. */
function TextInput({ id, schema, value, isMarked, onChange }: InputProps) {
  function commit(text: string) {
    const typed = typedValue(text, schema);
    if (spell(typed) !== spell(value)) onChange(typed);
  }
  return (
    <input
      id={id}
      aria-invalid={isMarked}
      defaultValue={spell(value)}
      placeholder={spell(schema.default) || (EMPTY[String(schema.type)] ?? "automatic")}
      spellCheck={false}
      autoCapitalize="off"
      onBlur={({ target }) => commit(target.value)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(currentTarget.value)}
    />
  );
}

export function OptionInput(props: InputProps) {
  const { id, schema, value, isMarked, onChange } = props;
  const offered = schema.type === "boolean" ? [true, false] : schema.enum;
  if (!offered) return <TextInput {...props} />;
  // A flag of the command may have given a value in another spelling.
  const choices = [...new Set([...offered, ...(value === undefined ? [] : [value])])];
  return (
    <select
      id={id}
      aria-invalid={isMarked}
      value={spell(value ?? schema.default)}
      onChange={({ target }) =>
        onChange(choices.find((choice) => choice !== schema.default && spell(choice) === target.value))
      }
    >
      {schema.default === undefined && <option value="">automatic</option>}
      {choices.map((choice) => (
        <option key={spell(choice)} value={spell(choice)}>
          {shown(choice)}
        </option>
      ))}
    </select>
  );
}
