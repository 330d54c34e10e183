/**
 * Every number that sets how Poker Pool feels. Change `value`, and keep it between `least` and
 * `most`. Lengths are millimetres, on a cloth of 2,000 by 1,000. See docs/pool-tuning.md.
 */
export const TUNING = {
  /** Misses in a row that lose the match. Raising it forgives more. */
  missLimit: { value: 3, least: 2, most: 6 },
  /** Turns left to the opponent after a Stand. Raising it makes a Stand riskier. */
  standTurns: { value: 3, least: 1, most: 6 },
  /** Balls that must reach a rail on a break that pots nothing. Raising it asks for a harder break. */
  breakRails: { value: 4, least: 0, most: 8 },
  /** A ball's width. Raising it makes faces easier to read, and the table more crowded. */
  ballSize: { value: 80, least: 60, most: 90 },
  /** How quickly balls slow down. Raising it shortens every shot. */
  friction: { value: 1.05, least: 0.6, most: 2 },
  /** The speed, each second, below which a ball stops. Raising it makes stops more sudden. */
  stopSpeed: { value: 35, least: 15, most: 80 },
  /** The bounce between two balls. Raising it makes the cue ball stop deader on a full hit. */
  ballBounce: { value: 0.94, least: 0.8, most: 1 },
  /** The bounce off a cushion. Raising it keeps balls rolling for longer. */
  cushionBounce: { value: 0.82, least: 0.6, most: 0.95 },
  /** The cue ball's speed, each second, at full power. Raising it makes every shot harder. */
  power: { value: 8500, least: 5000, most: 12000 },
  /** 0 is an even scale of power. Raising it gives finer control of soft shots. */
  powerCurve: { value: 0.6, least: 0, most: 0.9 },
  /** A pocket's mouth, against the usual two balls' width. Raising it makes potting easier. */
  pocketSize: { value: 1.45, least: 1.35, most: 1.6 },
  /** How many balls' widths away a pocket draws in a ball that is heading for it. Raising it helps. */
  capture: { value: 2, least: 0, most: 3 },
  /** How far each bot's aim strays, in degrees. Raising one makes that bot miss more. */
  easyError: { value: 0.9, least: 0, most: 5 },
  normalError: { value: 0.6, least: 0, most: 5 },
  hardError: { value: 0.01, least: 0, most: 5 },
} as const;
