/** Oh Hell: hands of fewer and fewer cards, in which each seat must take exactly what it bids. */
import { DECK, suitOf } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { beginBidding, biddingMoves, bidTotal } from "#shared/kit/bidding.ts";
import { dealHands } from "#shared/kit/hands.ts";
import { leadersOf, roundView, type Score, type Series, totalsOf } from "#shared/kit/rounds.ts";
import { trickCounts, trickView } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import type { Hand, Options, State, View } from "./types.ts";

export const BONUS = 10;

/** One card must be left over, to turn up for trumps. */
const firstSize = ({ options, seats }: Series<Options>): number =>
  Math.min(options.cards, Math.floor((DECK.length - 1) / seats));

/** How many cards each seat is dealt in this hand. */
export const sizeOf = (series: Series<Options>): number =>
  Math.abs(firstSize(series) - series.round) + 1;

export const handsIn = (series: Series<Options>): number =>
  series.options.andBack ? 2 * firstSize(series) - 1 : firstSize(series);

/** How far the bids so far are above the number of tricks. Below 0, the hand is underbid. */
export const overbidOf = (hand: Hand): number => bidTotal(hand) - sizeOf(hand);

export const isHooked = (tricks: number, seat: Seat, hand: Hand): boolean =>
  hand.options.hook && seat === hand.dealer && overbidOf(hand) + tricks === 0;

export const moves = biddingMoves<Hand>({
  bars: (tricks, seat, hand) => (isHooked(tricks, seat, hand) ? "oh-hell/hook" : null),
});

export function deal(series: Series<Options>, random: Random): State {
  const deck = shuffle(DECK, random);
  const hands = dealHands(deck, series.seats, sizeOf(series));
  const turnedUp = at(deck, series.seats * sizeOf(series));
  return { ...series, ...beginBidding(series, hands, suitOf(turnedUp)), turnedUp };
}

export const view = (state: State, viewer: Seat | null): View => ({
  ...roundView(state, viewer),
  ...trickView(state),
  bids: state.bids,
  turnedUp: state.turnedUp,
});

export function pointsFor(bid: number | null, won: number, { exactOnly }: Options): number {
  if (won === bid) return won + BONUS;
  return exactOnly ? 0 : won;
}

export const scoreHand = (hand: Hand): Score => ({
  scores: trickCounts(hand).map((won, seat) => pointsFor(at(hand.bids, seat), won, hand.options)),
});

export const winners = (series: Series<Options>): Seat[] | null =>
  series.past.length === handsIn(series) ? leadersOf(totalsOf(series), "high") : null;
