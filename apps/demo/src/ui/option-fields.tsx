import type { Spec } from "@ctxrec/core";
import { useId } from "react";
import { inWords } from "../format";
import type { Form, JsonSchema, Listing } from "../worker/catalogue";

type Values = Readonly<Record<string, unknown>>;

interface FieldProps {
  id: string;
  schema: JsonSchema;
  /** Undefined leaves the option to its default. */
  value: unknown;
  onChange: (value: unknown) => void;
}

const spell = (value: unknown) => (typeof value === "object" ? JSON.stringify(value) : String(value ?? ""));

/** JSON where it parses, else the text itself. A list may do without its brackets. The schema has the last word. */
function parse(text: string, { type, items }: JsonSchema): unknown {
  if (text.trim() === "") return undefined;
  if (type === "string") return text;
  if (type === "array" && !text.trim().startsWith("["))
    return text.split(",").map((part) => parse(part.trim(), (items ?? {}) as JsonSchema));
  try {
    return JSON.parse(text);
  } catch {
    return text.trim();
  }
}

function hintFor({ type, default: usual }: JsonSchema): string {
  if (type === "array" && spell(usual).length <= 2) return "a, b, …";
  if (type === "object" && spell(usual).length <= 2) return '{"name": …}';
  return usual === undefined ? "automatic" : spell(usual);
}

function Input({ id, schema, value, onChange }: FieldProps) {
  const choices = schema.type === "boolean" ? [true, false] : schema.enum;
  if (!choices)
    return (
      <input
        id={id}
        inputMode={schema.type === "integer" ? "numeric" : undefined}
        defaultValue={spell(value)}
        placeholder={hintFor(schema)}
        spellCheck={false}
        autoCapitalize="off"
        onChange={({ target }) => onChange(parse(target.value, schema))}
      />
    );
  return (
    <select
      id={id}
      value={spell(value ?? schema.default)}
      onChange={({ target }) => onChange(choices.find((choice) => spell(choice) === target.value))}
    >
      {schema.default === undefined && <option value="">automatic</option>}
      {choices.map((choice) => (
        <option key={spell(choice)} value={spell(choice)}>
          {typeof choice === "boolean" ? (choice ? "yes" : "no") : choice}
        </option>
      ))}
    </select>
  );
}

interface Props {
  form: Form;
  catalogue: readonly Listing[];
  values: Values;
  onChange: (values: Values) => void;
  /** The path to these options, where they are the fields of another. */
  prefix?: string;
}

/** An option that holds a part offers every part of that kind, with the chosen one's own form below it. */
function Field({ name, catalogue, ...field }: Omit<FieldProps, "id"> & Pick<Props, "catalogue"> & { name: string }) {
  const id = useId();
  const { schema, value, onChange } = field;
  if (schema.properties)
    return (
      <OptionFields
        form={schema.properties as Form}
        catalogue={catalogue}
        values={(value ?? {}) as Values}
        onChange={onChange}
        prefix={`${name}.`}
      />
    );
  const parts = catalogue.filter(({ kind }) => kind === schema.slot);
  const spec = (value ?? schema.default) as Spec | undefined;
  const part = parts.find(({ id }) => id === spec?.use);
  const row = (
    <div className="option">
      <label htmlFor={id}>
        <b>{inWords(name)}</b>
        <span>{schema.description}</span>
      </label>
      {parts.length === 0 ? (
        <Input id={id} {...field} />
      ) : (
        <select id={id} value={part?.id ?? ""} onChange={({ target }) => onChange({ use: target.value })}>
          {!part && <option value="">choose</option>}
          {parts.map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
      )}
    </div>
  );
  return (
    <>
      {row}
      {spec && part && Object.keys(part.form).length > 0 && (
        <details key={part.id} className="nested">
          <summary>Options of {part.id}</summary>
          <OptionFields form={part.form} catalogue={catalogue} values={spec} onChange={onChange} />
        </details>
      )}
    </>
  );
}

/** A field for each option of a schema. */
export function OptionFields({ form, catalogue, values, onChange, prefix = "" }: Props) {
  function set(name: string, value: unknown) {
    onChange(Object.fromEntries(Object.entries({ ...values, [name]: value }).filter(([, kept]) => kept !== undefined)));
  }
  return (
    <div>
      {Object.entries(form).map(([name, schema]) => (
        <Field
          key={name}
          name={prefix + name}
          {...{ schema, catalogue }}
          value={values[name]}
          onChange={(value) => set(name, value)}
        />
      ))}
    </div>
  );
}
