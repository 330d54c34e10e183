/** Prices a deal that has been played out, by the real rules. */
import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { CARDS, read } from "#shared/kit/bots/holdings.ts";
import type { Position } from "#shared/kit/bots/position.ts";
import { range } from "#shared/lists.ts";
import type { Contract } from "../../auction.ts";
import { isOfNote, scoreCards } from "../../card-score.ts";
import type { Stakes } from "../../detention.ts";
import { extrasOf } from "../../scoring.ts";
import { isVulnerable, teamOf } from "../../seats.ts";
import { trickScore } from "../../trick-score.ts";
import { TRICKS } from "../../tricks.ts";
import type { View } from "../../types.ts";

const OF_NOTE = CARDS.map((card) => (isOfNote(card, true) ? card : undefined));

export interface Finish {
  /** By seat, the cards that can bear on a score. */
  taken: Card[][];
  winners: Seat[];
  /** Won by the viewer's team. */
  tricks: number;
}

export function finishOf(position: Position, seat: Seat): Finish {
  const finish: Finish = { taken: [[], [], [], []], winners: [], tricks: 0 };
  for (let index = 0; index < 52; index++) {
    const winner = read(position.winners, index >> 2);
    const card = OF_NOTE[read(position.played, index)];
    if (card) finish.taken[winner]?.push(card);
    if (index & 3) continue;
    finish.winners.push(winner);
    if (((winner ^ seat) & 1) === 0) finish.tricks++;
  }
  return finish;
}

/** By how much the viewer's team leads on everything but the contract. */
export function cardLead(
  { taken, winners }: Finish,
  stakes: Stakes,
  view: View,
  seat: Seat,
): number {
  const { options } = view;
  let lead = 0;
  taken.forEach((cards, player) => {
    let points = scoreCards(cards, stakes, options.negation).score;
    if (options.sequence || options.parity) {
      const { sequence, parity } = extrasOf(winners, player, options);
      points += sequence + parity;
    }
    lead += (player ^ seat) & 1 ? -points : points;
  });
  return lead;
}

/** What a contract gives the viewer's team, for each number of tricks that the team may take. */
export const contractLeads = (contract: Contract | null, view: View, seat: Seat): number[] =>
  range(TRICKS + 1).map((tricks) => {
    if (!contract) return 0;
    const vulnerable = isVulnerable(contract.declarer, view.vulnerable);
    return teamOf(contract.declarer) === teamOf(seat)
      ? trickScore(contract, vulnerable, tricks)
      : -trickScore(contract, vulnerable, TRICKS - tricks);
  });
