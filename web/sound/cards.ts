/** The sounds of any card table. */
import { range } from "#shared/lists.ts";
import type { Sound, Tone } from "./sound.ts";

const brush = (muffle: number, release: number, more: Partial<Tone> = {}): Tone => ({
  wave: "noise",
  hertz: 900,
  volume: 0.6,
  muffle,
  release,
  ...more,
});

const thud = (at = 0): Tone => ({ hertz: 170, slide: -2, release: 0.07, volume: 1.1, at });

/** Soft bells, one after another. */
export const chime = (pitches: readonly number[], gap = 0.08, release = 0.3): Sound =>
  pitches.map((hertz, index) => ({
    hertz,
    release,
    at: index * gap,
    wave: "triangle",
    volume: 0.7,
  }));

export const CARD_SOUNDS = {
  shuffle: range(13).map((card) => brush(2600 + card * 160, 0.03, { at: card * 0.028 })),
  deal: [brush(4200, 0.04, { volume: 0.4 })],
  draw: [brush(3000, 0.08, { attack: 0.06, volume: 0.45 })],
  take: [brush(5200, 0.05, { attack: 0.015, volume: 0.4 })],
  flip: [brush(6000, 0.02), brush(2400, 0.04, { at: 0.05 })],
  place: [brush(1500, 0.05), thud()],
  swap: [
    brush(3400, 0.08, { attack: 0.04, volume: 0.4 }),
    brush(1500, 0.04, { at: 0.2 }),
    thud(0.2),
  ],
  tick: [{ hertz: 1250, release: 0.03, volume: 0.5 }],
  refuse: [{ hertz: 190, slide: -0.6, release: 0.14, wave: "triangle" }],
  bid: chime([698], 0, 0.16),
  fanfare: chime([523, 659, 784, 1047], 0.08, 0.4),
  yourTurn: chime([587, 880], 0.09, 0.25),
} satisfies Record<string, Sound>;
