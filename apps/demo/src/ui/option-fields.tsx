import type { Spec } from "@ctxrec/core";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { inWords } from "../words/format";
import type { Form, JsonSchema, Listing } from "../worker/catalogue";
import { OptionInput, shown } from "./option-input";

type Values = Readonly<Record<string, unknown>>;

interface Props {
  form: Form;
  values: Values;
  onChange: (values: Values) => void;
  /** The parts that an option can hold. */
  catalogue?: readonly Listing[];
  /** The paths of the fields at fault. */
  marked?: readonly string[];
  /** True where the fields are named after a file's columns. */
  verbatim?: boolean;
}

interface FieldProps extends Required<Pick<Props, "catalogue" | "marked">> {
  name: string;
  label: string;
  schema: JsonSchema;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** Opens by itself when it holds the field at fault. */
function Nested({ title, isMarked, children }: { title: ReactNode; isMarked: boolean; children: ReactNode }) {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (isMarked && details.current) details.current.open = true;
  }, [isMarked]);
  return (
    <details ref={details} className="nested" data-marked={isMarked}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** An option that holds a part offers every part of that kind, with the chosen one's own form below it. */
function Field({ name, label, schema, value, onChange, catalogue, marked }: FieldProps) {
  const id = useId();
  const isMarked = marked.includes(name);
  const within = marked.filter((path) => path.startsWith(`${name}.`)).map((path) => path.slice(name.length + 1));
  const parts = catalogue.filter(({ kind }) => kind === schema.slot);
  const usual = parts.length > 0 ? (schema.default as Spec | undefined)?.use : shown(schema.default);
  const words = (
    <>
      <b>{label}</b>
      {usual && <small>default {usual}</small>}
      <span>{schema.description}</span>
    </>
  );
  if (schema.properties)
    return (
      <Nested title={words} isMarked={isMarked || within.length > 0}>
        <OptionFields
          {...{ catalogue, form: schema.properties as Form, marked: within, verbatim: true }}
          values={(value ?? {}) as Values}
          onChange={(values) => onChange(Object.keys(values).length > 0 ? values : undefined)}
        />
      </Nested>
    );
  const spec = (value ?? schema.default) as Spec | undefined;
  const part = parts.find(({ id }) => id === spec?.use);
  return (
    <>
      <div className="option">
        <label htmlFor={id}>{words}</label>
        {parts.length === 0 ? (
          <OptionInput {...{ id, schema, value, isMarked, onChange }} />
        ) : (
          <select
            id={id}
            value={part?.id ?? ""}
            onChange={({ target }) => onChange(target.value ? { use: target.value } : undefined)}
          >
            {!usual && <option value="">{String(schema.unset ?? "automatic")}</option>}
            {parts.map(({ id }) => (
              <option key={id}>{id}</option>
            ))}
          </select>
        )}
      </div>
      {spec && part && Object.keys(part.form).length > 0 && (
        <Nested key={part.id} title={`Options of ${part.id}`} isMarked={within.length > 0}>
          <OptionFields {...{ catalogue, onChange }} form={part.form} values={spec} marked={within} />
        </Nested>
      )}
    </>
  );
}

/** A field for each option of a schema. */
export function OptionFields({ form, values, onChange, catalogue = [], marked = [], verbatim }: Props) {
  const given = new Map(Object.entries(values));
  function set(name: string, value: unknown) {
    onChange(Object.fromEntries([...new Map(given).set(name, value)].filter(([, kept]) => kept !== undefined)));
  }
  return (
    <div className="options">
      {Object.entries(form).map(([name, schema]) => (
        <Field
          key={name}
          {...{ name, schema, catalogue, marked }}
          label={verbatim ? name : inWords(name)}
          value={given.get(name)}
          onChange={(value) => set(name, value)}
        />
      ))}
    </div>
  );
}
