import { chime } from "#web/sound/cards.ts";
import type { Sound } from "#web/sound/sound.ts";

const thump = (hertz: number, release: number): Sound => [
  { hertz, slide: -1.5, release, volume: 1.6 },
];

export const POOL_SOUNDS = {
  struck: [
    { hertz: 620, slide: -6, release: 0.04, volume: 1.5 },
    { wave: "noise", hertz: 900, muffle: 3000, release: 0.02 },
  ],
  ball: [
    { hertz: 2600, release: 0.018, volume: 1.2 },
    { hertz: 1450, release: 0.028, wave: "triangle" },
  ],
  cushion: thump(150, 0.08),
  jaw: thump(190, 0.06),
  pocket: [
    ...thump(130, 0.14),
    { hertz: 210, at: 0.11, release: 0.05 },
    { hertz: 180, at: 0.19, release: 0.05, volume: 0.6 },
  ],
  card: chime([784, 1175], 0.07, 0.25),
  miss: chime([311, 233], 0.1, 0.22),
} satisfies Record<string, Sound>;
