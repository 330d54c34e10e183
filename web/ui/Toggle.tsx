import "./fields.css";
import "./Toggle.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ToggleProps {
  label: string;
  help?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, help, checked, disabled, onChange }: ToggleProps): JSX.Element {
  const id = useId();
  return (
    <label class="field toggle">
      <span class="field-label" id={id}>
        {label}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-describedby={`${id}-help`}
        aria-checked={checked}
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span class="field-help" id={`${id}-help`}>
        {help}
      </span>
    </label>
  );
}
