/** A board's totals, and the end of the match. */

import type { Seat } from "#shared/games/game.ts";
import { takenOf, tricksOf } from "#shared/kit/tricks.ts";
import { at, sum } from "#shared/lists.ts";
import { tricksNeeded } from "./auction.ts";
import { type CardScore, scoreCards } from "./card-score.ts";
import { stakesOf } from "./detention.ts";
import type { Options } from "./options.ts";
import { type ByTeam, isVulnerable, SEATS, seatsOf, type Team, teamOf } from "./seats.ts";
import { type TrickPart, trickParts } from "./trick-score.ts";
import { playOf, TRICKS } from "./tricks.ts";
import type { Board, Ending, PastBoard } from "./types.ts";

export const BLOWOUT = 5000;

/** What a seat earns from the two options that pay for tricks. `winners` is by trick. */
export function extrasOf(
  winners: readonly Seat[],
  seat: Seat,
  options: Options,
): { sequence: number; parity: number } {
  let sequence = 0;
  let count = 0;
  winners.forEach((winner, trick) => {
    if (winner !== seat) return;
    sequence += 5 * (TRICKS - trick);
    count++;
  });
  const parity = count % 2 === 1 ? 10 * count : 0 - 10 * count;
  return { sequence: options.sequence ? sequence : 0, parity: options.parity ? parity : 0 };
}

export interface BoardScore {
  /** The offense's. */
  tricks: number;
  trickParts: [TrickPart, number][];
  /** By seat. */
  cards: CardScore[];
  extras: ReturnType<typeof extrasOf>[];
  totals: ByTeam;
}

/** Also gives running Card Scores in mid-board, from the detentions that it is told of. */
export function scoreBoard(board: Board, options: Options): BoardScore {
  const { contract, vulnerable } = board;
  const play = playOf(board);
  const { won } = tricksOf(play);
  const winners = won.map(({ winner }) => winner);
  const offense = contract && teamOf(contract.declarer);
  const tricks = winners.filter((winner) => teamOf(winner) === offense).length;
  const parts = contract
    ? trickParts(contract, isVulnerable(contract.declarer, vulnerable), tricks)
    : [];
  const stakes = stakesOf(board.detentions);
  const cards = takenOf(play).map((taken) => scoreCards(taken, stakes, options.negation));
  const extras = SEATS.map((seat) => extrasOf(winners, seat, options));
  const own = (seat: Seat): number => at(cards, seat).score + sum(Object.values(at(extras, seat)));
  const total = (team: Team): number =>
    sum(seatsOf(team).map(own)) + (team === offense ? sum(parts.map(([, points]) => points)) : 0);
  return { tricks, trickParts: parts, cards, extras, totals: [total(0), total(1)] };
}

export const matchTotals = (past: readonly PastBoard[]): ByTeam => [
  sum(past.map(({ totals }) => totals[0])),
  sum(past.map(({ totals }) => totals[1])),
];

/** How the match has ended after these boards, if it has. A draw has no team. */
export function endingOf(past: readonly PastBoard[], boards: number): Ending | null {
  const { contract, tricks } = at(past, past.length - 1);
  if (contract?.level === 7 && tricks >= tricksNeeded(contract))
    return { by: "slam", team: teamOf(contract.declarer) };
  const [northSouth, eastWest] = matchTotals(past);
  const team = northSouth === eastWest ? null : northSouth > eastWest ? 0 : 1;
  if (Math.abs(northSouth - eastWest) >= BLOWOUT) return { by: "blowout", team };
  return past.length >= boards ? { by: "lastBoard", team } : null;
}
