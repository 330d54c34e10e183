import "./Seat.css";
import sitIcon from "lucide-static/icons/armchair.svg?raw";
import editIcon from "lucide-static/icons/pencil.svg?raw";
import addIcon from "lucide-static/icons/plus.svg?raw";
import removeIcon from "lucide-static/icons/x.svg?raw";
import type { JSX } from "preact";
import type { Seat } from "#shared/games/game.ts";
import type { Player } from "#shared/protocol/frames.ts";
import { order } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Avatar } from "#web/ui/Avatar.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import type { RoomProps } from "./Room.tsx";

export interface SeatProps extends RoomProps {
  seat: Seat;
}

export function seatLabel({ table, seat }: SeatProps): string {
  const name = table.seating.names?.[seat];
  return name ? text.site.seats.named(name) : text.site.seats.numbered(seat + 1);
}

export function FreeSeat(props: SeatProps & { onFill(): void }): JSX.Element {
  const { connection, table, seat, onFill } = props;
  const words = text.site.seats;
  const fills = table.you.host && table.you.seat !== null;
  const fill = connection.local ? words.addAnyone : words.addBot;
  const sit = (): Promise<void> => order(connection, { type: "sit", seat });
  return (
    <button type="button" class="seat-free" onClick={fills ? onFill : sit}>
      <span class="seat-ring">
        <Icon svg={fills ? addIcon : sitIcon} />
      </span>
      <span class="seat-plate">
        {fills ? fill : words.sit}
        <small class={table.seating.names ? "" : "visually-hidden"}>{seatLabel(props)}</small>
      </span>
    </button>
  );
}

function describe(props: SeatProps, player: Player): string {
  const { connection, table, seat } = props;
  const words = text.site.seats;
  const levels: Readonly<Record<string, string>> = words.bots;
  const online = !connection.local;
  return [
    table.seating.names && seatLabel(props),
    online && seat === table.you.seat && words.you,
    online && player.host && words.host,
    player.bot !== null && (levels[player.bot] ?? words.bot),
    player.bot === null && !player.present && words.away,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function TakenSeat(props: SeatProps & { player: Player; onRename(): void }): JSX.Element {
  const { connection, table, game, names, seat, player, onRename } = props;
  const words = text.site.seats;
  const name = names[seat] ?? "";
  const yours = seat === table.you.seat;
  const removable = table.you.host && (player.bot !== null || connection.local);
  const remove = (): Promise<void> => order(connection, { type: "remove", seat });
  const action = yours
    ? { label: words.rename, icon: editIcon, act: onRename }
    : removable && { label: words.remove(name), icon: removeIcon, act: remove };
  return (
    <div class={yours ? "seat-taken seat-yours" : "seat-taken"}>
      <Avatar
        seat={seat}
        name={name}
        bot={player.bot !== null}
        portrait={game?.setup.portraits?.[player.bot ?? ""]}
      />
      <span class="seat-plate">
        <bdi title={name}>{name}</bdi>
        <small>{describe(props, player)}</small>
      </span>
      {action && (
        <button
          type="button"
          class="seat-action"
          aria-label={action.label}
          title={action.label}
          onClick={action.act}
        >
          <Icon svg={action.icon} />
        </button>
      )}
    </div>
  );
}
