/** Rates calls as if each ended the auction, by playing out guessed deals in each likely strain. */

import type { RatedMove } from "#shared/games/advice.ts";
import type { Seat } from "#shared/games/game.ts";
import { guessDeals } from "#shared/kit/bots/guess.ts";
import { SUITS } from "#shared/kit/bots/holdings.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { at, range, sum } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { type Contract, declarerOf, STRAINS } from "../../auction.ts";
import { STAKE, type Stakes, stakesOf } from "../../detention.ts";
import { legalMoves, type Move } from "../../moves.ts";
import { partnerOf } from "../../seats.ts";
import type { View } from "../../types.ts";
import { valueHand } from "../bidding.ts";
import { chooseCard, pricesOf } from "../cardplay.ts";
import { readAuction } from "../promises.ts";
import { guessStakes, misfitOf, positionOf } from "./guess.ts";
import { cardLead, contractLeads, finishOf } from "./rollout.ts";

const DEALS = 22;
/** A contract that fails by this many tricks is expected to be doubled. */
const DOUBLED_AT = 3;

/** No trumps, and the suit in which the partnership is longest. */
function likelyStrains(view: View, seat: Seat): string[] {
  const { lengths } = valueHand(view);
  const partner = at(readAuction(view), partnerOf(seat));
  const fit = (suit: number): number =>
    at(lengths, suit) + Math.max(2.5, at(partner.lengths, suit)) + suit / 4;
  const [suit = 0] = SUITS.toSorted((a, b) => fit(b) - fit(a));
  return [at(STRAINS, suit), "N"];
}

export function rateCalls(view: View, seat: Seat, random: Random): RatedMove<Move>[] {
  const guess = guessDeals(positionOf(view, seat, null), random, misfitOf(view));
  const deals = range(DEALS).map(() => {
    const hands = guess().slice();
    return { hands, stakes: guessStakes(view, hands, random) };
  });
  const position = new Position(4);

  function playOut(contract: Contract | null) {
    const start = positionOf(view, seat, contract);
    const prices = pricesOf(stakesOf(view.detentions), contract !== null);
    const finishes = deals.map(({ hands, stakes }) => {
      position.reset(start, hands);
      position.finish((each) => chooseCard(each, prices));
      return { stakes, finish: finishOf(position, seat) };
    });
    const cards = (raised?: Partial<Stakes>): number =>
      sum(
        finishes.map(({ finish, stakes }) =>
          cardLead(finish, { ...stakes, ...raised }, view, seat),
        ),
      );
    const tricks = (leads: readonly number[]): number =>
      sum(finishes.map(({ finish }) => at(leads, finish.tricks)));
    return { cards, plainCards: cards(), tricks };
  }

  const playouts = new Map<string, ReturnType<typeof playOut>>();

  function rate(contract: Contract | null, raised?: Partial<Stakes>): number {
    const key = `${contract?.strain} ${contract?.declarer}`;
    const playout = playouts.get(key) ?? playOut(contract);
    playouts.set(key, playout);
    let leads = contractLeads(contract, view, seat);
    if (contract?.doubled === 0 && (contract.declarer - seat) % 2 === 0) {
      const punished = contractLeads({ ...contract, doubled: 1 }, view, seat);
      const limit = contract.level + 6 - DOUBLED_AT;
      leads = leads.map((lead, tricks) => (tricks <= limit ? at(punished, tricks) : lead));
    }
    return ((raised ? playout.cards(raised) : playout.plainCards) + playout.tricks(leads)) / DEALS;
  }

  const { contract, calls, dealer } = view;
  const strains = likelyStrains(view, seat);
  return legalMoves(view).flatMap((move): RatedMove<Move>[] => {
    if (move.type === "bid") {
      const { level, strain } = move;
      if (!strains.includes(strain)) return [];
      const declarer = declarerOf(calls, dealer, seat, strain);
      return [{ move, value: rate({ level, strain, declarer, doubled: 0 }) }];
    }
    if (move.type === "detain" || move.type === "flip") {
      const stake = move.type === "flip" || move.faceUp ? STAKE.faceUp : STAKE.faceDown;
      return [{ move, value: rate(contract, { [move.card]: stake }) }];
    }
    const doubled = move.type === "double" ? 1 : move.type === "redouble" ? 2 : null;
    return [
      { move, value: rate(contract && { ...contract, doubled: doubled ?? contract.doubled }) },
    ];
  });
}
