import { chime } from "../../../sound/cards.ts";
import type { Sound, Tone } from "../../../sound/sound.ts";

const knock = (hertz: number, at = 0): Tone => ({
  hertz,
  at,
  slide: -3,
  release: 0.07,
  volume: 1.4,
});

export const ARK_SOUNDS = {
  bid: chime([698], 0, 0.16),
  pass: [knock(240)],
  double: [knock(190), knock(190, 0.12)],
  /** A latch dropping. */
  detain: [{ wave: "noise", hertz: 1400, muffle: 7000, release: 0.02 }, knock(130, 0.06)],
  contract: chime([523, 784], 0.1, 0.35),
} satisfies Record<string, Sound>;
