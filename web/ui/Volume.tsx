import "./fields.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

export const Volume = ({
  label,
  setting,
}: {
  label: string;
  setting: Signal<number>;
}): JSX.Element => (
  <label class="field">
    <span class="field-label">{label}</span>
    <input
      type="range"
      class="slider"
      max={1}
      step={0.1}
      value={setting.value}
      onInput={({ currentTarget }) => {
        setting.value = currentTarget.valueAsNumber;
      }}
    />
  </label>
);
