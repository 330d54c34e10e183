/** The bots of a game with one round of bids. The game says how to judge a hand and how to play one. */
import { type Card, suitOf } from "#shared/cards/cards.ts";
import type { RatedMove } from "#shared/games/advice.ts";
import type { Seat } from "#shared/games/game.ts";
import { at, best, range } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { type Bid, type Bidding, bidOf } from "../bidding.ts";
import { heightOf } from "../hands.ts";
import type { RoundView } from "../rounds.ts";
import type { TrickMove } from "../trick-moves.ts";
import { CARDS, codeOf, type Holdings, lengthOf, read, under } from "./holdings.ts";
import { NONE, type Position } from "./position.ts";
import { rateCards, rateMoves, type Sampling } from "./sampling.ts";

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

/** One decision, as a game describes it. */
export interface Plan extends Sampling {
  /** From `bidsOf`. The policy and the value read it, and each playout of a bid fills it in. */
  bids: Int32Array;
  /** What a seat would bid by rule of thumb, after those in `bids`. */
  usual(hands: Holdings, seat: Seat): number;
  /** Whether a bid is worth playing out. Any other is rated as the nearest that is, less `slope` a trick. */
  isLikely(tricks: number): boolean;
  slope: number;
  /** Playouts are noisy, so a move must seem this much better than the rule of thumb's to replace it. */
  margin: number;
}

function rateBids(legal: Bid[], seat: Seat, random: Random, plan: Plan): RatedMove<Bid>[] {
  const { bids, usual, isLikely, slope } = plan;
  const later = range(bids.length)
    .map((place) => (seat + place) % bids.length)
    .filter((each) => each !== seat && bids[each] === NONE);
  function make({ hands }: Position, { tricks }: Bid): void {
    bids[seat] = tricks;
    for (const each of later) bids[each] = NONE;
    for (const each of later) bids[each] = usual(hands, each);
  }
  const obvious = usual(plan.start.hands, seat);
  const tried = legal.filter(({ tricks }) => tricks === obvious || isLikely(tricks));
  const rated = rateMoves(tried, make, random, plan);
  return legal.map((move) => {
    const apart = (other: RatedMove<Bid>) => Math.abs(other.move.tricks - move.tricks);
    const nearest = best(rated, (other) => -apart(other));
    const favour = move.tricks === obvious ? plan.margin : 0;
    return { move, value: nearest.value - slope * apart(nearest) + favour };
  });
}

/** As `rateCards`, but cards with nothing that matters between them are played out as one. */
function rateRuns(cards: Card[], random: Random, plan: Plan): RatedMove<TrickMove>[] {
  const { live, hands, due, top } = plan.start;
  function runOf(card: Card): number {
    const [suit, height] = [codeOf(card) >> 4, heightOf(card)];
    const winning = top >> 4 === suit ? 1 << (top & 15) : 0;
    const rivals = (read(live, suit) & ~read(hands, due * 4 + suit)) | winning;
    return suit * 16 + lengthOf(under(rivals, height));
  }
  const lowestFirst = cards.toSorted((a, b) => heightOf(a) - heightOf(b));
  const runs = lowestFirst.map(runOf);
  const tried = lowestFirst.filter((card, index) => runs.indexOf(runOf(card)) === index);
  const obvious = runOf(at(CARDS, plan.policy(plan.start)));
  const rated = tried.length > 1 ? rateCards(tried, random, plan) : [{ value: 0 }];
  return lowestFirst.map((card) => {
    const { value } = at(rated, tried.map(runOf).indexOf(runOf(card)));
    return {
      move: { type: "play", card },
      value: value + (runOf(card) === obvious ? plan.margin : 0),
    };
  });
}

/** The bot that follows a game's rules of thumb, and the ratings that come of playing them out. */
export const biddingBots = <View extends RoundView & Bidding>(
  moves: { legalBids(view: View, seat: Seat): Bid[]; playable(hand: Card[], view: View): Card[] },
  planOf: (view: View, seat: Seat) => Plan,
) => ({
  normal(view: View): Bid | TrickMove {
    const seat = view.seat ?? 0;
    const { start, policy, usual } = planOf(view, seat);
    if (view.phase === "bid") return bidOf(usual(start.hands, seat));
    return { type: "play", card: at(CARDS, policy(start)) };
  },

  rate(view: View, random: Random): RatedMove<Bid | TrickMove>[] {
    const seat = view.seat ?? 0;
    return view.phase === "bid"
      ? rateBids(moves.legalBids(view, seat), seat, random, planOf(view, seat))
      : rateRuns(moves.playable(view.hand, view), random, planOf(view, seat));
  },
});
