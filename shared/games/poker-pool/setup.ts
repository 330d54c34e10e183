/** How a match, a rack and a table for one begin. */
import type { Rules, Seat } from "#shared/games/game.ts";
import type { Random } from "#shared/random/random.ts";
import { type Feel, FIRST_FEEL, isSameFeel, USUAL_FEEL } from "./feel.ts";
import type { Options } from "./options.ts";
import { rack } from "./spots.ts";
import type { Pocket, PoolState, State } from "./types.ts";

export const racked = (random: Random, feel: Feel) =>
  ({ phase: "break", balls: rack(random, feel), inHand: "behindString" }) as const;

export const newRack = (shooter: Seat, random: Random, feel: Feel): Omit<PoolState, "feel"> => ({
  ...racked(random, feel),
  shooter,
  pockets: Array<Pocket>(6).fill("open"),
  racing: false,
  hands: [[], []],
  misses: [0, 0],
  turn: "fresh",
  resolving: null,
  stand: null,
  ending: null,
});

const firstRack = (shooter: Seat, random: Random, feel: Feel): State => ({
  ...newRack(shooter, random, feel),
  feel: isSameFeel(feel, FIRST_FEEL) ? null : feel,
  turns: [0, 0].with(shooter, 1),
});

export function setup(
  { racks = 1, guide = "long" }: Partial<Options>,
  _seats: number,
  random: Random,
  rules?: Rules<Feel>,
): State {
  const breaker = random.below(2);
  return {
    ...firstRack(breaker, random, rules?.tuning ?? USUAL_FEEL),
    ...(rules?.rulesVersion !== 1 && { barsPockets: true }),
    ...(guide !== "long" && { guide }),
    ...(racks > 1 && { series: { racks, won: [0, 0], breaker, due: [] } }),
  };
}

export const setUpSolo = (random: Random, feel: Feel, challenge?: string): State => ({
  ...firstRack(0, random, feel),
  barsPockets: true,
  solo: { shots: 0, luck: random.below(2 ** 30), ...(challenge && { challenge }) },
});
