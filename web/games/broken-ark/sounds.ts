import type { Event } from "#shared/games/broken-ark/types.ts";
import { CARD_SOUNDS, chime } from "#web/sound/cards.ts";
import type { Sound, Tone } from "#web/sound/sound.ts";

const knock = (hertz: number, at = 0): Tone => ({
  hertz,
  at,
  slide: -3,
  release: 0.07,
  volume: 1.4,
});

const DOUBLE: Sound = [knock(190), knock(190, 0.12)];
/** A latch dropping. */
const DETAIN: Sound = [
  { wave: "noise", hertz: 1400, muffle: 7000, release: 0.02 },
  knock(130, 0.06),
];

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  bid: CARD_SOUNDS.bid,
  pass: [knock(240)],
  double: DOUBLE,
  redouble: DOUBLE,
  detained: DETAIN,
  flipped: DETAIN,
  settled: chime([523, 784], 0.1, 0.35),
};

export const soundOf = (event: Event): Sound | undefined =>
  event.type === "played" && event.unmasked ? DETAIN : SOUNDS[event.type];
