import { useId } from "react";

interface Props<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  onChange: (value: T) => void;
  /** `chips` wrap; `tabs` share one line, and their label is for screen readers alone. */
  look?: "chips" | "tabs";
}

/** One of a few values. These are radio buttons, so the arrow keys flip between them. */
export function Choice<T>({ label, options, value, onChange, look = "chips" }: Props<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend className={look === "tabs" ? "unseen" : "label"}>{label}</legend>
      <div className={look}>
        {options.map(([option, text]) => (
          <label key={JSON.stringify([option])}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
