import "./Seats.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "#shared/games/game.ts";
import { teamsOf } from "#web/people/members.ts";
import { text } from "#web/text.ts";
import { Lazy } from "#web/ui/Lazy.tsx";
import type { RoomProps } from "./Room.tsx";
import { FreeSeat, TakenSeat } from "./Seat.tsx";
import { useSwapping } from "./swapping.tsx";

const loadFill = async () => (await import("./FillSeatDialog.tsx")).FillSeatDialog;
const loadRename = async () => (await import("#web/people/NameAndAvatar.tsx")).NameAndAvatarDialog;
const loadLineup = async () => (await import("./Lineup.tsx")).Lineup;

/** Where a place is, from -1 to 1 each way: clockwise from the bottom, and out to the rail. */
function position(place: number, count: number): Record<string, number> {
  const angle = (2 * Math.PI * place) / count;
  const x = -Math.sin(angle);
  return { "--x": Math.sign(x) * Math.min(1, Math.abs(x) * 1.16), "--y": Math.cos(angle) };
}

export function Seats(props: RoomProps): JSX.Element {
  const { connection, table, entry } = props;
  const room = { ...props, swapping: useSwapping(connection, table) };
  const teams = teamsOf(table);
  const [filling, setFilling] = useState<Seat | null>(null);
  const [renaming, setRenaming] = useState(false);
  return (
    <div class="seating">
      <section class="seats" aria-label={text.site.seats.title}>
        <div class="seats-table" style={{ "--cloth": entry.cloth }} aria-hidden="true">
          <span>{entry.blurb().name}</span>
        </div>
        <ol>
          {table.seats.map((player, seat) => (
            <li
              key={seat}
              class="seat"
              data-team={teams.findIndex((team) => team.includes(seat))}
              style={position(seat - (table.you.seat ?? 0), table.seats.length)}
            >
              {player ? (
                <TakenSeat
                  {...room}
                  seat={seat}
                  player={player}
                  onRename={() => setRenaming(true)}
                />
              ) : (
                <FreeSeat {...room} seat={seat} onFill={() => setFilling(seat)} />
              )}
            </li>
          ))}
        </ol>
        {filling !== null && (
          <Lazy
            load={loadFill}
            props={{ ...room, seat: filling, onClose: () => setFilling(null) }}
          />
        )}
        {renaming && (
          <Lazy load={loadRename} props={{ ...room, onClose: () => setRenaming(false) }} />
        )}
      </section>
      {(teams.length > 0 || table.bench.length > 0) && <Lazy load={loadLineup} props={room} />}
    </div>
  );
}
