import "./NameForm.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#web/ui/Button.tsx";
import { NameField } from "#web/ui/NameField.tsx";

interface NameFormProps {
  label: string;
  initial: string;
  action: string;

  onName(name: string): void;
}

export function NameForm({ action, onName, ...field }: NameFormProps): JSX.Element {
  const [name, setName] = useState<string | null>(field.initial);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (name) onName(name);
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <NameField {...field} onInput={setName} />
      <Button type="submit" variant="primary" disabled={!name}>
        {action}
      </Button>
    </form>
  );
}
