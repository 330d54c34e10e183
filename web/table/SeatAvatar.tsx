import type { JSX } from "preact";
import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Portraits } from "#web/ui/faces.ts";
import { PlayerAvatar } from "#web/ui/PlayerAvatar.tsx";
import type { Play } from "./play.ts";

export interface SeatAvatarProps {
  play: Pick<Play, "names" | "players">;
  seat: Seat;
  portraits?: Portraits;
  size?: number;
}

export const SeatAvatar = ({ play, seat, ...rest }: SeatAvatarProps): JSX.Element => (
  <PlayerAvatar
    seat={seat}
    name={at(play.names.value, seat)}
    player={at(play.players.value, seat)}
    {...rest}
  />
);
