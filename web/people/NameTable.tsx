import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { NameField } from "#web/ui/NameField.tsx";
import "./NameAndAvatar.css";

export function NameTable(props: ConnectedTable & { onClose(): void }): JSX.Element {
  const { connection, table, onClose } = props;
  const [typed, setTyped] = useState(table.name ?? null);
  const save = (name: string): void => {
    void order(connection, { type: "configure", name });
    onClose();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (typed) save(typed);
  };
  return (
    <Dialog title={t("Name this table")} onClose={onClose}>
      <form class="look" onSubmit={submit}>
        <p class="dim">
          {t("The name shows in the link’s preview, and in everyone’s list of tables.")}
        </p>
        <NameField
          label={t("Table name")}
          initial={table.name ?? ""}
          autofocus
          onInput={setTyped}
        />
        <footer>
          {table.name && (
            <Button variant="quiet" onClick={() => save("")}>
              {t("Remove the name")}
            </Button>
          )}
          <Button type="submit" variant="primary" disabled={!typed}>
            {text.site.seats.save}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
