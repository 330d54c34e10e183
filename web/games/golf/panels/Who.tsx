import "./Who.css";
import type { JSX } from "preact";
import { SeatAvatar, type SeatAvatarProps } from "#web/table/SeatAvatar.tsx";
import { portraits } from "../portraits/index.ts";

export const GolfAvatar = (props: SeatAvatarProps): JSX.Element => (
  <SeatAvatar portraits={portraits} size={26} {...props} />
);

/** A player's picture and name, cut short where there is no room. */
export const Who = ({ play, seat }: SeatAvatarProps): JSX.Element => (
  <span class="golf-who">
    <GolfAvatar play={play} seat={seat} />
    <bdi class="ellipsis" title={play.names.value[seat]}>
      {play.names.value[seat]}
    </bdi>
  </span>
);
