import "#web/ui/fields.css";
import "./JoinForm.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import {
  ID_LENGTH,
  makeTablePath,
  parseTableAddress,
  type TableAddress,
} from "#shared/protocol/table-id.ts";
import { t } from "#shared/text/message.ts";
import { Button } from "#web/ui/Button.tsx";
import { preloadPage } from "../routes.ts";

interface Props {
  /** The button's label, and where it leads, if not to a seat. */
  action?: string;
  pathTo?(address: TableAddress): string;
}

export function JoinForm({ action, pathTo = makeTablePath }: Props): JSX.Element {
  const label = t("Table code or link");
  const { route } = useLocation();
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const join = (event: Event): void => {
    event.preventDefault();
    const address = parseTableAddress(typed);
    if (address) route(pathTo(address));
    else setWrong(true);
  };
  return (
    <form class="join" onSubmit={join}>
      <input
        class="input"
        aria-label={label}
        placeholder={label}
        value={typed}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={wrong}
        aria-describedby="join-error"
        onFocus={() => preloadPage("/t/")}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setWrong(false);
        }}
      />
      <Button type="submit">{action ?? t("Join")}</Button>
      <p class="field-error" id="join-error" role="alert">
        {wrong &&
          t(
            "A code has {length} letters and digits, and never 0, 1, I, L or O. A whole link works too.",
            { length: ID_LENGTH },
          )}
      </p>
    </form>
  );
}
