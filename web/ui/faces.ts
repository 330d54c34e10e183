/** The pictures that people choose as their avatars. */
import anchor from "lucide-static/icons/anchor.svg?raw";
import bird from "lucide-static/icons/bird.svg?raw";
import cat from "lucide-static/icons/cat.svg?raw";
import cherry from "lucide-static/icons/cherry.svg?raw";
import dog from "lucide-static/icons/dog.svg?raw";
import fish from "lucide-static/icons/fish.svg?raw";
import flower from "lucide-static/icons/flower.svg?raw";
import ghost from "lucide-static/icons/ghost.svg?raw";
import leaf from "lucide-static/icons/leaf.svg?raw";
import moon from "lucide-static/icons/moon.svg?raw";
import music from "lucide-static/icons/music.svg?raw";
import rabbit from "lucide-static/icons/rabbit.svg?raw";
import rocket from "lucide-static/icons/rocket.svg?raw";
import snail from "lucide-static/icons/snail.svg?raw";
import squirrel from "lucide-static/icons/squirrel.svg?raw";
import sun from "lucide-static/icons/sun.svg?raw";
import turtle from "lucide-static/icons/turtle.svg?raw";
import umbrella from "lucide-static/icons/umbrella.svg?raw";
import type { AvatarId } from "#shared/protocol/avatars.ts";
import { COLOURS } from "./tokens.ts";

const ICONS: Readonly<Record<AvatarId, string>> = {
  cat,
  dog,
  bird,
  fish,
  rabbit,
  turtle,
  squirrel,
  snail,
  rocket,
  anchor,
  flower,
  cherry,
  moon,
  sun,
  ghost,
  umbrella,
  leaf,
  music,
};

/** An address for a page or a canvas to draw: the icon in ink, with a margin that fits it in a disc. */
export function faceOf({ avatar }: { avatar?: AvatarId } = {}): string | undefined {
  if (!avatar) return undefined;
  const svg = ICONS[avatar]
    .replace('viewBox="0 0 24 24"', 'viewBox="-7 -7 38 38"')
    .replaceAll("currentColor", COLOURS.ink);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The address of each character's picture, by the name of its bot. */
export type Portraits = Readonly<Record<string, string>>;

export const portraitOf = (
  player: { bot: string | null; avatar?: AvatarId } | undefined,
  portraits: Portraits = {},
): string | undefined => portraits[player?.bot ?? ""] ?? faceOf(player);
