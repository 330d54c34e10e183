import "./StartBar.css";
import playIcon from "lucide-static/icons/play.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WAITS } from "#shared/protocol/limits.ts";
import { t } from "#shared/text/message.ts";
import { order } from "#web/connection/order.ts";
import { ownBenchPlace } from "#web/people/members.ts";
import { peopleWho } from "#web/people/names.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { useLasting } from "#web/ui/lasting.ts";
import type { RoomProps } from "./Room.tsx";

function status({ connection, table, names }: RoomProps, seated: number): string {
  const words = text.site.start;
  const missing = table.seating.min - seated;
  if (table.you.host) {
    if (missing <= 0) return words.ready(seated);
    return connection.local ? words.needsHere(missing) : words.needs(missing);
  }
  const benched = ownBenchPlace(table);
  if (benched?.sittingOut) return t("You are sitting out. You can watch and chat.");
  if (benched?.next) return t("You are on the bench for this game, and play the next.");
  if (benched) return t("You are on the bench. You can watch and chat until your turn.");
  if (table.you.seat === null) {
    if (table.settings.locked) return words.watchingLocked;
    return table.seats.includes(null) ? words.watching : words.watchingFull;
  }
  if (missing > 0) return words.waitingForPlayers(missing);
  const host = names[table.seats.findIndex((player) => player?.host)];
  return host ? words.waitingFor(host) : words.waitingForHost;
}

function quickStatus(others: readonly string[], waited: boolean): string {
  const words = text.site.start;
  if (others.length > 0) return words.found(others);
  return waited ? words.stillLooking : words.looking;
}

/** Says what the table is waiting for, and lets the host, or anyone in a quick match, start. */
export function StartBar(room: RoomProps): JSX.Element {
  const { connection, table, names } = room;
  const [busy, setBusy] = useState(false);
  const seated = table.seats.filter(Boolean).length;
  const quick = table.quick && table.you.seat !== null;
  const waited = useLasting(quick, WAITS.quickSeconds * 1000);
  const words = text.site.start;
  const enough = seated >= table.seating.min;
  const own = table.seats[table.you.seat ?? -1];
  const others = peopleWho(table, names, (each) => each.present && each !== own);
  const leftOut = peopleWho(table, names, (each) =>
    quick ? !each.present : each.unaware === true,
  );
  const startable = quick ? enough && others.length > 0 : table.you.host;
  const start = (fill: boolean) => async (): Promise<void> => {
    setBusy(true);
    await order(connection, { type: "start", fill });
    setBusy(false);
  };
  return (
    <div class="start-bar">
      <p role="status">{quick ? quickStatus(others, waited) : status(room, seated)}</p>
      {waited && (
        <Button variant={startable ? "secondary" : "primary"} busy={busy} onClick={start(true)}>
          {words.withBots}
        </Button>
      )}
      {startable && (
        <Button
          variant="primary"
          icon={playIcon}
          busy={busy}
          disabled={!enough}
          onClick={start(false)}
        >
          {leftOut.length > 0 ? text.people.next.without(leftOut) : words.start}
        </Button>
      )}
    </div>
  );
}
