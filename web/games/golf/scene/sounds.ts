import { chime } from "#web/sound/cards.ts";
import type { Sound, Tone } from "#web/sound/sound.ts";

const rap = (at: number): Tone => ({ hertz: 210, slide: -3, release: 0.08, volume: 2, at });

export const GOLF_SOUNDS = {
  pair: chime([784, 988, 1319], 0.06),
  knock: [rap(0), rap(0.14)],
  wentOut: chime([659, 523, 784], 0.11, 0.35),
  bonus: chime([1047, 1568], 0.05, 0.2),
  penalty: chime([330, 247], 0.09, 0.22),
} satisfies Record<string, Sound>;
