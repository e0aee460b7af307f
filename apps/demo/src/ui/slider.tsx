interface Props {
  label: string;
  /** The value in words. */
  text: string;
  range: readonly [min: number, max: number];
  step: number;
  value?: number;
  onChange: (value?: number) => void;
}

/** A number that may also be left unset. */
export function Slider({ label, text, range: [min, max], step, value, onChange }: Props) {
  return (
    <div className="slider" data-open={value === undefined}>
      <label>
        <span className="label">
          {label} <output>{text}</output>
        </span>
        <input
          type="range"
          {...{ min, max, step }}
          value={value ?? min}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      </label>
      <button type="button" className="link" disabled={value === undefined} onClick={() => onChange(undefined)}>
        Clear
      </button>
    </div>
  );
}
