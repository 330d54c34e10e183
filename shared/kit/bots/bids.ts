/** The bots of a game with one round of bids. The game says how to judge a hand and how to play one. */
import { type Card, suitOf } from "#shared/cards/cards.ts";
import type { RatedMove } from "#shared/games/advice.ts";
import type { Seat } from "#shared/games/game.ts";
import { at, best, range } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import type { Bid, Bidding } from "../bidding.ts";
import { heightOf } from "../hands.ts";
import type { TrickMove } from "../trick-moves.ts";
import { codeOf, type Holdings, lengthOf, read, under } from "./holdings.ts";
import { NONE, Position } from "./position.ts";
import { rateCards, rateMoves, type Sampling } from "./sampling.ts";
import { over } from "./trumps.ts";

export const nearestBid = (legal: readonly Bid[], wanted: number): Bid =>
  best(legal, ({ tricks }) => -Math.abs(tricks - wanted));

/** A beginner counts every ace, king and picture trump as a trick, and nothing else. */
export const countHonours = (hand: readonly Card[], { trumps }: Bidding): number =>
  hand.filter((card) => heightOf(card) >= (suitOf(card) === trumps ? 9 : 11)).length;

/** A beginner plays the highest card to win and the lowest to lose, whatever is on the table. */
export function bluntCard(cards: readonly Card[], play: Bidding, toWin: boolean): TrickMove {
  const power = (card: Card) => heightOf(card) + (suitOf(card) === play.trumps ? 13 : 0);
  return { type: "play", card: best(cards, (card) => (toWin ? power(card) : -power(card))) };
}

/** The bids in a form that a policy can read, and that a rollout can complete. */
export const bidsOf = ({ bids }: Bidding): Int32Array =>
  Int32Array.from(bids, (bid) => bid ?? NONE);

/** How far the bids so far are above a `share` each. The more they are, the less is left for the rest. */
export function excessOf(bids: Int32Array, share: number): number {
  let excess = 0;
  for (let seat = 0; seat < bids.length; seat++)
    if (bids[seat] !== NONE) excess += read(bids, seat) - share;
  return excess;
}

/**
 * Plays out the `tried` bids, with the seats still to bid doing so by `usual`. Any other bid is
 * rated as the nearest of those, less `slope` for each trick between them.
 */
export function rateBids(
  { legal, tried, slope }: { legal: Bid[]; tried: Bid[]; slope: number },
  table: { seat: Seat; bids: Int32Array; usual(hands: Holdings, seat: Seat): number },
  random: Random,
  sampling: Sampling,
): RatedMove<Bid>[] {
  const { seat, bids, usual } = table;
  const later = range(bids.length)
    .map((place) => (seat + place) % bids.length)
    .filter((each) => each !== seat && bids[each] === NONE);
  function make({ hands }: Position, { tricks }: Bid): void {
    bids[seat] = tricks;
    for (const each of later) bids[each] = NONE;
    for (const each of later) bids[each] = usual(hands, each);
  }
  const rated = rateMoves(tried, make, random, sampling);
  return legal.map((move) => {
    const apart = (other: RatedMove<Bid>) => Math.abs(other.move.tricks - move.tricks);
    const nearest = best(rated, (other) => -apart(other));
    return { move, value: nearest.value - slope * apart(nearest) };
  });
}

/** As `rateCards`, but cards with nothing that matters between them are played out as one. */
export function rateRuns(
  cards: readonly Card[],
  random: Random,
  sampling: Sampling,
): RatedMove<TrickMove>[] {
  const { live, hands, due, top } = sampling.start;
  function runOf(card: Card): number {
    const [suit, height] = [codeOf(card) >> 4, heightOf(card)];
    const winning = top >> 4 === suit ? 1 << (top & 15) : 0;
    const rivals = (read(live, suit) & ~read(hands, due * 4 + suit)) | winning;
    return suit * 16 + lengthOf(under(rivals, height));
  }
  const lowestFirst = cards.toSorted((a, b) => heightOf(a) - heightOf(b));
  const runs = lowestFirst.map(runOf);
  const tried = lowestFirst.filter((card, index) => runs.indexOf(runOf(card)) === index);
  const rated = rateCards(tried, random, sampling);
  return lowestFirst.map((card) => ({
    move: { type: "play", card },
    value: at(rated, tried.map(runOf).indexOf(runOf(card))).value,
  }));
}

export type Aim = "win" | "lose" | null;

/**
 * The cards that each seat would have played by now if it held them: one that takes a trick which it
 * wanted and let go, or a higher loser when it was trying to lose.
 */
export function deniedCards(start: Position, aimOf: (before: Position) => Aim): Holdings {
  const denied = new Int32Array(start.hands.length);
  const replay = new Position(start.seats);
  replay.trumps = start.trumps;
  replay.total = start.total;
  replay.due = read(start.players, 0);
  for (const code of start.played.subarray(0, start.count)) {
    const { due, led, top, live, trumps, place, seats } = replay;
    const suit = code >> 4;
    const aim = place > 0 && aimOf(replay);
    const deny = (each: number, cards: number) => {
      denied[due * 4 + each] = read(denied, due * 4 + each) | (cards & read(live, each));
    };
    const beating = (each: number) =>
      each === top >> 4 ? over(-1, top & 15) : each === trumps ? -1 : 0;
    if (aim === "lose" && suit === led)
      deny(suit, replay.beats(code) ? ~beating(suit) : over(~beating(suit), code & 15));
    if (aim === "win" && !replay.beats(code)) {
      if (suit === led) deny(suit, under(-1, code & 15));
      if (suit !== led) deny(trumps, beating(trumps));
      else if (place >= seats - 2) deny(suit, beating(suit));
    }
    replay.play(code);
  }
  return denied;
}

/** How many of the denied cards a guess gives a seat. */
export function deniedIn(denied: Holdings, hands: Holdings, seat: Seat): number {
  let count = 0;
  for (let index = seat * 4; index < seat * 4 + 4; index++)
    count += lengthOf(read(denied, index) & read(hands, index));
  return count;
}
