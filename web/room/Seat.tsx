import "./Seat.css";
import sitIcon from "lucide-static/icons/armchair.svg?raw";
import editIcon from "lucide-static/icons/pencil.svg?raw";
import addIcon from "lucide-static/icons/plus.svg?raw";
import removeIcon from "lucide-static/icons/x.svg?raw";
import type { JSX } from "preact";
import type { Seat } from "#shared/games/game.ts";
import type { Player } from "#shared/protocol/frames.ts";
import { t } from "#shared/text/message.ts";
import { order } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Icon } from "#web/ui/Icon.tsx";
import { PlayerAvatar } from "#web/ui/PlayerAvatar.tsx";
import type { RoomProps } from "./Room.tsx";
import { SwapButton, type Swapping } from "./swapping.tsx";

export interface SeatProps extends RoomProps {
  seat: Seat;
}

export function seatLabel({ table, seat }: SeatProps): string {
  const name = table.seating.names?.[seat];
  return name ? text.site.seats.named(name) : text.site.seats.numbered(seat + 1);
}

type PlaceProps = SeatProps & { swapping: Swapping | null };

export function FreeSeat(props: PlaceProps & { onFill(): void }): JSX.Element {
  const { connection, table, seat, swapping, onFill } = props;
  const words = text.site.seats;
  const fills =
    table.you.host &&
    (table.you.seat !== null || table.bench.some(({ host, sittingOut }) => host && sittingOut));
  const [label, icon, act] =
    swapping && swapping.held !== null
      ? [t("Put here"), sitIcon, () => swapping.touch(seat)]
      : fills
        ? [connection.local ? words.addAnyone : words.addBot, addIcon, onFill]
        : [words.sit, sitIcon, () => order(connection, { type: "sit", seat })];
  return (
    <button type="button" class="seat-free" onClick={act}>
      <span class="seat-ring">
        <Icon svg={icon} />
      </span>
      <span class="seat-plate">
        {label}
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
    player.visitor && t("Visitor"),
    player.bot !== null && (levels[player.bot] ?? words.bot),
    player.bot === null && !player.present && words.away,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function TakenSeat(props: PlaceProps & { player: Player; onRename(): void }): JSX.Element {
  const { connection, table, game, names, seat, player, swapping, onRename } = props;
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
      <PlayerAvatar seat={seat} name={name} player={player} portraits={game?.setup.portraits} />
      <span class="seat-plate">
        <bdi title={name}>{name}</bdi>
        <small>{describe(props, player)}</small>
      </span>
      {swapping && <SwapButton swapping={swapping} place={seat} name={name} />}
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
