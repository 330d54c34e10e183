import type { JSX } from "preact";
import type { Player } from "#shared/protocol/frames.ts";
import { Avatar } from "./Avatar.tsx";
import { type Portraits, portraitOf } from "./faces.ts";

interface PlayerAvatarProps {
  seat: number;
  name: string;
  player: Pick<Player, "bot" | "avatar">;
  portraits?: Portraits;
  size?: number;
}

/** Whoever is in a seat: a person's avatar, a character's portrait, or a plain bot. */
export const PlayerAvatar = ({ player, portraits, ...avatar }: PlayerAvatarProps): JSX.Element => (
  <Avatar {...avatar} bot={player.bot !== null} portrait={portraitOf(player, portraits)} />
);
