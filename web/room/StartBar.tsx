import "./StartBar.css";
import playIcon from "lucide-static/icons/play.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text.ts";
import { Button } from "../ui/Button.tsx";
import { order } from "./order.ts";
import type { RoomProps } from "./Room.tsx";

function status({ connection, table, names }: RoomProps, seated: number): string {
  const words = text.site.start;
  const missing = table.seating.min - seated;
  if (table.you.host) {
    if (missing <= 0) return words.ready(seated);
    return connection.local ? words.needsHere(missing) : words.needs(missing);
  }
  if (table.you.seat === null) {
    if (table.settings.locked) return words.watchingLocked;
    return table.seats.includes(null) ? words.watching : words.watchingFull;
  }
  if (missing > 0) return words.waitingForPlayers(missing);
  const host = names[table.seats.findIndex((player) => player?.host)];
  return host ? words.waitingFor(host) : words.waitingForHost;
}

/** Says what the table is waiting for, and lets the host start. */
export function StartBar(room: RoomProps): JSX.Element {
  const { connection, table } = room;
  const [busy, setBusy] = useState(false);
  const seated = table.seats.filter(Boolean).length;
  const start = async (): Promise<void> => {
    setBusy(true);
    await order(connection, { type: "start" });
    setBusy(false);
  };
  return (
    <div class="start-bar">
      <p role="status">{status(room, seated)}</p>
      {table.you.host && (
        <Button
          variant="primary"
          icon={playIcon}
          busy={busy}
          disabled={seated < table.seating.min}
          onClick={start}
        >
          {text.site.start.start}
        </Button>
      )}
    </div>
  );
}
