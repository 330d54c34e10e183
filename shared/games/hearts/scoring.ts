import { type Card, suitOf } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { leadersOf, type Series, totalsOf } from "#shared/kit/rounds.ts";
import { type TrickPlay, takenOf } from "#shared/kit/tricks.ts";
import { sum } from "#shared/lists.ts";
import type { HandScore, Options } from "./types.ts";

export const MOON = 26;
export const JACK_OF_DIAMONDS = -10;

export const penaltyOf = (card: Card): number =>
  card === "QS" ? 13 : suitOf(card) === "H" ? 1 : 0;

/** In mid-hand, it gives the points taken so far. */
export function scoreHand(play: TrickPlay & { options: Options }): HandScore {
  const taken = takenOf(play);
  const moon = taken.findIndex((cards) => sum(cards.map(penaltyOf)) === MOON);
  const scores = taken.map((cards, seat) => {
    const penalty = moon < 0 ? sum(cards.map(penaltyOf)) : seat === moon ? 0 : MOON;
    return penalty + (play.options.jackOfDiamonds && cards.includes("JD") ? JACK_OF_DIAMONDS : 0);
  });
  return moon < 0 ? { scores } : { scores, moon };
}

export function winners(series: Series<Options>): Seat[] | null {
  const { hands, limit } = series.options;
  const totals = totalsOf(series);
  const lowest = leadersOf(totals, "low");
  if (hands !== null) return series.past.length === hands ? lowest : null;
  // The jack of diamonds can take a total back below the limit, which has still been reached.
  const reached = series.past.some(
    (_, hand) =>
      Math.max(...totalsOf({ ...series, past: series.past.slice(0, hand + 1) })) >= limit,
  );
  return reached && lowest.length === 1 ? lowest : null;
}
