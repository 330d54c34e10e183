/** What each player's calls have said about their hand, if they bid as `normal` does. */

import { NO_TRUMPS } from "#shared/kit/bots/holdings.ts";
import { at } from "#shared/lists.ts";
import { type Bid, bidOf, STRAINS } from "../auction.ts";
import { after, partnerOf, SEATS } from "../seats.ts";
import type { Board } from "../types.ts";

export interface Promised {
  least: number;
  most: number;
  /** At least so many cards, by suit. */
  lengths: number[];
  /** How many bids they have made. */
  bids: number;
}

export const POINTS = { open: 12, respond: 6, newSuit: 10, oneNoTrump: 15, twoNoTrumps: 20 };
export const FIT = 8;

/** The points that two partners need for each level. */
const WITH_TRUMPS = [17, 19, 23, 26, 30, 35, 39];
const WITHOUT_TRUMPS = [18, 23, 26, 31, 33, 35, 39];

export const pointsNeeded = ({ level, strain }: Bid): number =>
  at(strain === "N" ? WITHOUT_TRUMPS : WITH_TRUMPS, level - 1);

export const pointsToOvercall = ({ level }: Bid): number => 6 + 3 * level;

/** No one bid is read as more than this, since people also bid to obstruct. */
const MOST_CREDITED = 15;

function hear(bid: Bid, own: Promised, partner: Promised, contested: boolean): void {
  const suit = STRAINS.indexOf(bid.strain);
  const first = own.bids === 0 && partner.bids === 0;
  const known = own.lengths[suit] ?? 0;
  const support = partner.lengths[suit] ?? 0;
  let least = Math.min(
    contested ? POINTS.newSuit : MOST_CREDITED,
    pointsNeeded(bid) - partner.least,
  );
  if (suit === NO_TRUMPS) {
    if (first) least = bid.level === 1 ? POINTS.oneNoTrump : POINTS.twoNoTrumps;
    own.lengths = own.lengths.map((length) => Math.max(length, first ? 2 : 1));
  } else if (first) {
    least = contested ? Math.min(MOST_CREDITED, pointsToOvercall(bid)) : POINTS.open;
    own.lengths[suit] = contested ? 5 : 4;
  } else if (support >= 2) {
    own.lengths[suit] = Math.max(known, Math.min(5, FIT - support));
  } else own.lengths[suit] = known >= 4 ? Math.min(6, known + 1) : 4;
  own.least = Math.min(own.most, Math.max(own.least, least, POINTS.respond));
  own.bids++;
}

export function readAuction({ calls, dealer }: Board): Promised[] {
  const seats = SEATS.map((): Promised => ({ least: 0, most: 37, lengths: [0, 0, 0, 0], bids: 0 }));
  let opened = false;
  calls.forEach((call, turn) => {
    const seat = after(dealer, turn);
    const [own, partner] = [at(seats, seat), at(seats, partnerOf(seat))];
    const bid = bidOf(call);
    const contested = at(seats, after(seat)).bids + at(seats, after(seat, 3)).bids > 0;
    if (bid) hear(bid, own, partner, contested);
    else if (call === "pass" && own.bids === 0) {
      const unopposed = partner.bids > 0 && calls[turn - 1] === "pass" && turn < 6;
      own.most = Math.min(own.most, !opened ? POINTS.open - 1 : unopposed ? 8 : 15);
    }
    opened ||= bid !== undefined;
  });
  return seats;
}
