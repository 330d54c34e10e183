/** The table's own settings, whatever the game. The host can change them at any time. */
import type { JSX } from "preact";
import { CLOCKS } from "#shared/protocol/fields.ts";
import type { TableSettings } from "#shared/protocol/frames.ts";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Choice } from "#web/ui/Choice.tsx";
import { useDraft } from "#web/ui/draft.ts";
import { Toggle } from "#web/ui/Toggle.tsx";
import { RotationChoice } from "./Rotation.tsx";

interface Props extends ConnectedTable {
  /** The waiting room has its own controls for the listing and the rotation. */
  listing?: boolean;
}

type Switch = Exclude<keyof TableSettings, "clock" | "rotation">;

/** Each sends only its own setting, so that it cannot undo a change from another device. */
function SettingToggle(
  props: ConnectedTable & { name: Switch; label: string; help: string },
): JSX.Element {
  const { connection, table, name, ...wording } = props;
  const [on, setOn] = useDraft(table.settings[name], (value) =>
    order(connection, { type: "configure", [name]: value }),
  );
  return <Toggle {...wording} checked={on} disabled={!table.you.host} onChange={setOn} />;
}

export function TableSettingsForm({ connection, table, listing }: Props): JSX.Element {
  const words = text.people.rules;
  const [clock, setClock] = useDraft(table.settings.clock, (clock) =>
    order(connection, { type: "configure", clock }),
  );
  const toggle = (name: Switch, wording: { label: string; help: string }): JSX.Element => (
    <SettingToggle key={name} {...{ connection, table, name }} {...wording} />
  );
  return (
    <>
      <Choice
        label={words.clock.label}
        help={
          clock === "day"
            ? t("A slow game: play when you can. After a day, a bot takes that turn.")
            : words.clock.help
        }
        value={clock}
        choices={CLOCKS.map((value) => ({ value, label: words.clock.names[value] }))}
        disabled={!table.you.host}
        onChange={setClock}
      />
      {listing && table.bench.length > 0 && (
        <RotationChoice connection={connection} table={table} />
      )}
      {toggle("hints", words.hints)}
      {toggle("locked", words.locked)}
      {listing && toggle("listed", text.site.options.listed)}
      {table.settings.listed && toggle("openChat", words.openChat)}
    </>
  );
}
