/** Natural bidding: show a suit, find eight trumps with partner, and stop where the points do. */

import type { Seat } from "#shared/games/game.ts";
import {
  CLUBS,
  DIAMONDS,
  HEARTS,
  holdingsOf,
  lengthOf,
  NO_TRUMPS,
  SPADES,
  SUITS,
} from "#shared/kit/bots/holdings.ts";
import { at, best, sum } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import { BIDS, type Bid, bidderOf, type Contract, outbids, STRAINS } from "../auction.ts";
import { DETAINABLE, type Detainable } from "../detention.ts";
import { type Move, objection } from "../moves.ts";
import { partnerOf, teamOf } from "../seats.ts";
import type { View } from "../types.ts";
import { highCardPoints, losersOf, pointsOf } from "./points.ts";
import {
  FIT,
  POINTS,
  type Promised,
  pointsNeeded,
  pointsToOvercall,
  readAuction,
} from "./promises.ts";

interface Valuation {
  points: number;
  losers: number;
  /** By suit. */
  lengths: number[];
  honours: number[];
}

export function valueHand({ hand }: View): Valuation {
  const holdings = [...holdingsOf(hand)];
  return {
    points: sum(holdings.map(pointsOf)),
    losers: sum(holdings.map(losersOf)),
    lengths: holdings.map(lengthOf),
    honours: holdings.map(highCardPoints),
  };
}

export const longestSuit = ({ lengths }: Valuation): number =>
  best(SUITS, (suit) => at(lengths, suit) + suit / 10);

/** The bids that are still open in a suit, cheapest first. */
export const bidsIn = (suit: number, standing: Bid | null): Bid[] =>
  BIDS.filter((bid) => bid.strain === STRAINS[suit] && outbids(bid, standing));

/** The first bid of a partnership. */
function enter(hand: Valuation, standing: Contract | null): Bid | undefined {
  const { points, lengths } = hand;
  const balanced = lengths.every((length) => length >= 2 && length <= 5);
  const [noTrump, twoNoTrumps] = bidsIn(NO_TRUMPS, standing);
  if (balanced && noTrump?.level === 1) {
    if (points >= POINTS.twoNoTrumps && !standing) return twoNoTrumps;
    if (points >= POINTS.oneNoTrump && points <= POINTS.oneNoTrump + 2) return noTrump;
  }
  const suit = longestSuit(hand);
  const [bid] = bidsIn(suit, standing);
  if (!standing) return points >= POINTS.open ? bid : undefined;
  const sound =
    bid && bid.strain !== standing.strain && at(lengths, suit) >= Math.max(5, bid.level + 3);
  return sound && points >= pointsToOvercall(bid) ? bid : undefined;
}

/** The highest bid that the points allow, without going past game for anything short of a slam. */
function limit(suit: number, points: number, standing: Contract): Bid | undefined {
  const game = suit === NO_TRUMPS ? 3 : suit >= HEARTS ? 4 : 5;
  const within = bidsIn(suit, standing).filter((bid) => pointsNeeded(bid) <= points);
  return within.findLast(({ level }) => level <= game || level >= 6) ?? within[0];
}

function goOn(
  hand: Valuation,
  own: Promised,
  partner: Promised,
  standing: Contract,
  ours: boolean,
): Bid | undefined {
  const together = hand.points + partner.least;
  const trumps = (suit: number): number => at(hand.lengths, suit) + at(partner.lengths, suit);
  const fit = best(SUITS, (suit) => trumps(suit) + (suit >= HEARTS ? 1.5 : 0));
  const arrived = ours && pointsNeeded(standing) >= pointsNeeded({ level: 3, strain: "N" });
  if (arrived && together < 35) return undefined;
  if (trumps(fit) >= FIT - Number(at(hand.lengths, fit) >= 6)) {
    // With trumps agreed, few losers are worth more than the points say.
    const shape = clamp((33 - hand.points) / 3 - hand.losers, 0, 3);
    const noTrumpGame = fit < HEARTS && together >= 26 && together < 29;
    return limit(noTrumpGame ? NO_TRUMPS : fit, together + shape, standing);
  }
  const unshown = (suit: number): number =>
    at(hand.lengths, suit) > Math.max(3, at(own.lengths, suit) + Number(own.lengths[suit] === 4))
      ? at(hand.lengths, suit)
      : 0;
  const suit = best(SUITS, unshown);
  const [cheapest] = unshown(suit) > 0 ? bidsIn(suit, standing) : [];
  if (cheapest && cheapest.level <= 3 && together >= pointsNeeded(cheapest) + cheapest.level - 1)
    return cheapest;
  return ours || together >= 24 ? limit(NO_TRUMPS, together, standing) : undefined;
}

function wouldDouble(hand: Valuation, partner: Promised, { level, strain }: Contract): boolean {
  const trumps = hand.lengths[STRAINS.indexOf(strain)] ?? 0;
  const defence = sum(hand.honours) + partner.least + 3 * Math.max(0, trumps - 3);
  return level >= 2 && defence >= 30 - 3 * level;
}

/** Whether the hand expects its opponents to take a bad card, or itself to take the good one. */
function wouldDetain({ lengths, honours }: Valuation, card: Detainable): boolean {
  const weak = sum(honours) <= 9;
  if (card === "QS") return weak && at(lengths, SPADES) >= 4;
  if (card === "JD") return at(honours, DIAMONDS) >= 8;
  if (card === "TC") return weak && at(lengths, CLUBS) >= 4;
  return weak && at(lengths, HEARTS) <= 3;
}

export function naturalCall(view: View, seat: Seat): Move {
  const hand = valueHand(view);
  const promised = readAuction(view);
  const [own, partner] = [at(promised, seat), at(promised, partnerOf(seat))];
  const { contract } = view;
  const ours = contract !== null && teamOf(contract.declarer) === teamOf(seat);
  let bid: Bid | undefined;
  if (!contract || (own.bids === 0 && partner.bids === 0)) bid = enter(hand, contract);
  else if (partner.bids > 0 && own.bids < 3 && !hasLastWord(view, seat))
    bid = goOn(hand, own, partner, contract, ours);
  if (bid) return { type: "bid", ...bid };

  const wishes: Move[] = DETAINABLE.filter((card) => wouldDetain(hand, card)).map((card) => ({
    type: "detain",
    card,
    faceUp: false,
  }));
  if (contract && wouldDouble(hand, partner, contract)) wishes.unshift({ type: "double" });
  return wishes.find((move) => !objection(view, seat, view.hand, move)) ?? { type: "pass" };
}

/** Whether the standing bid is this seat's own. */
export const hasLastWord = ({ calls, dealer }: View, seat: Seat): boolean =>
  bidderOf(calls, dealer) === seat;
