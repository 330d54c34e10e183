import "./fields.css";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import * as v from "valibot";
import { Name } from "#shared/protocol/fields.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { text } from "#web/text.ts";

interface NameFieldProps {
  label: string;
  initial: string;
  /** Called at each keystroke, with the tidied name, or null while it is not one. */
  onInput(name: string | null): void;
  autofocus?: boolean;
}

export function NameField({ label, initial, onInput, autofocus }: NameFieldProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState(initial);
  const wrong = typed !== initial && !v.is(Name, typed);
  const type = (next: string): void => {
    const parsed = v.safeParse(Name, next);
    setTyped(next);
    onInput(parsed.success ? parsed.output : null);
  };
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="input"
        value={typed}
        dir="auto"
        autocomplete="off"
        enterkeyhint="done"
        spellcheck={false}
        ref={autofocus ? focusSoon : undefined}
        aria-invalid={wrong}
        aria-describedby={`${id}-error`}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      <p class="field-error" id={`${id}-error`} role="alert">
        {wrong && text.ui.badName(LIMITS.nameLength)}
      </p>
    </div>
  );
}

/** After the dialog round it has opened, which would otherwise take the focus. */
const focusSoon = (input: HTMLInputElement | null): void => queueMicrotask(() => input?.focus());
