import type { JSX } from "preact";
import { order } from "#web/connection/order.ts";
import { playerName, setPlayerName } from "#web/identity.ts";
import { text } from "#web/text.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { NameForm } from "./NameForm.tsx";
import type { RoomProps } from "./Room.tsx";

type Props = Pick<RoomProps, "connection" | "table"> & { onClose(): void };

export function RenameDialog({ connection, table, onClose }: Props): JSX.Element {
  const own = table.you.seat === null ? null : table.seats[table.you.seat];
  const save = (name: string): void => {
    // A seat from another device has a name of its own, which may be changed to this device's.
    if (name === playerName()) void order(connection, { type: "rename", name });
    setPlayerName(name);
    onClose();
  };
  return (
    <Dialog title={text.site.seats.rename} onClose={onClose}>
      <NameForm
        label={text.site.settings.name}
        initial={own?.name ?? playerName()}
        action={text.site.seats.save}
        autofocus
        onName={save}
      />
    </Dialog>
  );
}
