/** How each level and each named opponent plays, with a game's own numbers. */
import { DEGREE } from "../aims.ts";
import type { Feel } from "../feel.ts";
import type { Skill } from "./shots.ts";

/** From the weakest to the strongest. */
export const OPPONENTS = ["pip", "chalky", "rosa", "banks", "duchess", "shark"] as const;
export type Opponent = (typeof OPPONENTS)[number];

const MODEST = {
  ease: { suit: 0.82, rank: 0.66, card: 0.4 },
  wary: false,
  looksAhead: false,
  spins: 0,
};

const easy = ({ easyError }: Feel): Skill => ({
  ...MODEST,
  error: easyError * DEGREE,
  greed: 0,
  tries: 0,
});

const normal = ({ normalError }: Feel): Skill => ({
  ...MODEST,
  error: normalError * DEGREE,
  greed: 0.6,
  tries: 3,
});

const hard = ({ hardError }: Feel): Skill => ({
  ease: { suit: 0.8, rank: 0.85, card: 0.6 },
  wary: true,
  looksAhead: true,
  spins: 2,
  error: hardError * DEGREE,
  greed: 2,
  tries: 6,
});

export const SKILLS: Record<"easy" | "normal" | "hard" | Opponent, (feel: Feel) => Skill> = {
  easy,
  normal,
  hard,
  pip: (feel) => ({ ...easy(feel), error: 3 * easy(feel).error }),
  chalky: easy,
  rosa: normal,
  banks: (feel) => ({ ...hard(feel), error: normal(feel).error / 4, looksAhead: false, spins: 0 }),
  duchess: (feel) => ({ ...hard(feel), error: normal(feel).error / 5, spins: 0 }),
  shark: hard,
};
