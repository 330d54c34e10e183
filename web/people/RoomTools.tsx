import standingsIcon from "lucide-static/icons/trophy.svg?raw";
import peopleIcon from "lucide-static/icons/users.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { text } from "#web/text.ts";
import { IconButton } from "#web/ui/Button.tsx";
import { Lazy } from "#web/ui/Lazy.tsx";
import { ChatButton } from "./Chat.tsx";

const loadPeople = async () => (await import("./People.tsx")).People;
const loadHistory = async () => (await import("./HistoryDialog.tsx")).HistoryDialog;

/** The waiting room's way to chat, to the people and to the table's past. */
export function RoomTools({ connection, table }: ConnectedTable): JSX.Element {
  const [open, setOpen] = useState<"people" | "standings" | null>(null);
  const props = { connection, table, onClose: () => setOpen(null) };
  return (
    <>
      {table.gameNumber > 0 && (
        <IconButton
          icon={standingsIcon}
          label={text.records.group.title}
          onClick={() => setOpen("standings")}
        />
      )}
      {!connection.local && <ChatButton connection={connection} />}
      {!connection.local && (
        <IconButton
          icon={peopleIcon}
          label={text.people.people.title}
          onClick={() => setOpen("people")}
        />
      )}
      {open === "people" && <Lazy load={loadPeople} props={props} />}
      {open === "standings" && <Lazy load={loadHistory} props={props} />}
    </>
  );
}
