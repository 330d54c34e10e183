import { chime } from "#web/sound/cards.ts";
import type { Sound } from "#web/sound/sound.ts";

export const LIGHT_SOUNDS = {
  struck: [
    { hertz: 210, slide: -3, release: 0.09, volume: 1.4 },
    { wave: "noise", hertz: 900, muffle: 2600, release: 0.05 },
  ],
  cleared: chime([659, 988], 0.06, 0.22),
  hurt: [{ hertz: 130, slide: -0.5, release: 0.25, wave: "saw", muffle: 700 }],
  healed: chime([523, 659], 0.1, 0.3),
  froze: chime([2093, 2637, 1976], 0.04, 0.15),
  letGo: [{ wave: "noise", hertz: 700, muffle: 1500, attack: 0.08, release: 0.16, volume: 0.5 }],
  found: chime([784, 1175, 1568], 0.07, 0.4),
  beacon: [98, 147, 196].map((hertz) => ({
    hertz,
    attack: 0.15,
    release: 1.1,
    wave: "saw",
    muffle: 900,
    volume: 0.5,
  })),
  won: chime([392, 523, 659, 784, 1047], 0.12, 0.7),
  lost: chime([330, 294, 247, 196], 0.2, 0.6),
} satisfies Record<string, Sound>;
