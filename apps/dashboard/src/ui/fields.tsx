import { useId } from "react";

export interface Option<Value extends string> {
  value: Value;
  label: string;
}

interface FieldProps<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choices<Value extends string>({ label, options, value, onChange }: FieldProps<Value>) {
  const name = useId();
  return (
    <fieldset className="choices">
      <legend className="label">{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option.value} className="choice">
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value extends string>({ label, options, value, onChange }: FieldProps<Value>) {
  const id = useId();
  return (
    <div className="field">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
