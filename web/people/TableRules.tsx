/** The table's own settings, whatever the game. The host can change them at any time. */
import type { JSX } from "preact";
import { CLOCKS } from "#shared/protocol/fields.ts";
import type { TableFrame, TableSettings } from "#shared/protocol/frames.ts";
import { t } from "#shared/text/message.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Choice } from "#web/ui/Choice.tsx";
import { useDraft } from "#web/ui/draft.ts";
import { Toggle } from "#web/ui/Toggle.tsx";
import { RotationChoice } from "./Rotation.tsx";

interface Props {
  connection: Connection;
  table: TableFrame;
  /** The waiting room has its own controls for the listing and the rotation. */
  listing?: boolean;
}

export function TableRules({ connection, table, listing }: Props): JSX.Element {
  const words = text.people.rules;
  const [settings, store] = useDraft(table.settings, (next) =>
    order(connection, { type: "configure", ...next }),
  );
  const toggle = (
    name: Exclude<keyof TableSettings, "clock" | "rotation">,
    wording: { label: string; help: string },
  ): JSX.Element => (
    <Toggle
      {...wording}
      checked={settings[name]}
      disabled={!table.you.host}
      onChange={(on) => store({ ...settings, [name]: on })}
    />
  );
  return (
    <>
      <Choice
        label={words.clock.label}
        help={
          settings.clock === "day"
            ? t("A slow game: play when you can. After a day, a bot takes that turn.")
            : words.clock.help
        }
        value={settings.clock}
        choices={CLOCKS.map((value) => ({ value, label: words.clock.names[value] }))}
        disabled={!table.you.host}
        onChange={(clock) => store({ ...settings, clock })}
      />
      {listing && table.bench.length > 0 && (
        <RotationChoice connection={connection} table={table} />
      )}
      {toggle("hints", words.hints)}
      {toggle("locked", words.locked)}
      {listing && toggle("listed", text.site.options.listed)}
      {settings.listed && toggle("openChat", words.openChat)}
    </>
  );
}
