import type { JSX } from "preact";
import { playerName, setPlayerName } from "../device/identity.ts";
import { text } from "../text.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { NameForm } from "./NameForm.tsx";

export function RenameDialog({ onClose }: { onClose(): void }): JSX.Element {
  const save = (name: string): void => {
    setPlayerName(name);
    onClose();
  };
  return (
    <Dialog title={text.site.seats.rename} onClose={onClose}>
      <NameForm
        label={text.site.settings.name}
        initial={playerName()}
        action={text.site.seats.save}
        autofocus
        onName={save}
      />
    </Dialog>
  );
}
