import "./StartBar.css";
import playIcon from "lucide-static/icons/play.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WAITS } from "../../shared/protocol/limits.ts";
import { text } from "../text.ts";
import { Button } from "../ui/Button.tsx";
import { useLasting } from "../ui/lasting.ts";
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
  const quick = table.quick && table.you.seat !== null;
  const waited = useLasting(quick, WAITS.quickSeconds * 1000);
  const words = text.site.start;
  const start = async (): Promise<void> => {
    setBusy(true);
    await order(connection, { type: "start", fill: quick });
    setBusy(false);
  };
  return (
    <div class="start-bar">
      <p role="status">
        {quick ? words[waited ? "stillLooking" : "looking"] : status(room, seated)}
      </p>
      {(quick ? waited : table.you.host) && (
        <Button
          variant="primary"
          icon={playIcon}
          busy={busy}
          disabled={!quick && seated < table.seating.min}
          onClick={start}
        >
          {quick ? words.withBots : words.start}
        </Button>
      )}
    </div>
  );
}
