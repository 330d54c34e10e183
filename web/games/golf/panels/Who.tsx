import "./Who.css";
import type { JSX } from "preact";
import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Avatar } from "#web/ui/Avatar.tsx";
import { faceOf } from "#web/ui/faces.ts";
import { portraits } from "../portraits/index.ts";
import type { Golf } from "../types.ts";

type SeatProps = PlayProps<Golf> & { seat: Seat };

export function SeatAvatar({ play, seat, size = 26 }: SeatProps & { size?: number }): JSX.Element {
  const { bot, avatar } = at(play.players.value, seat);
  const name = at(play.names.value, seat);
  return (
    <Avatar
      seat={seat}
      name={name}
      bot={bot !== null}
      portrait={portraits[bot ?? ""] ?? faceOf({ avatar })}
      size={size}
    />
  );
}

/** A player's picture and name, cut short where there is no room. */
export const Who = ({ play, seat }: SeatProps): JSX.Element => (
  <span class="golf-who">
    <SeatAvatar play={play} seat={seat} />
    <bdi class="ellipsis" title={play.names.value[seat]}>
      {play.names.value[seat]}
    </bdi>
  </span>
);
