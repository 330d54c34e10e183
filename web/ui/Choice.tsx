import "./fields.css";
import "./Choice.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  label: string;
  help?: string;
  value: Value;
  choices: readonly { value: Value; label: string }[];
  disabled?: boolean;
  onChange(value: Value): void;
}

/** One of a few values, side by side. They are radio buttons, so the arrow keys work. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, help, value, choices, disabled, onChange } = props;
  const id = useId();
  return (
    <fieldset class="field" disabled={disabled} aria-describedby={id}>
      <legend class="field-label">{label}</legend>
      <p class="field-help" id={id}>
        {help}
      </p>
      <div class="segments">
        {choices.map((choice) => (
          <label key={choice.label}>
            <input
              type="radio"
              name={id}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
