import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import type { Round, Score, Series } from "#shared/kit/rounds.ts";
import type { TrickEvent } from "#shared/kit/trick-moves.ts";
import type { TrickPlay } from "#shared/kit/tricks.ts";
import type { Bid, Call, Contract } from "./auction.ts";
import type { Detainable, Detention } from "./detention.ts";
import type { Options } from "./options.ts";
import type { ByTeam, Team, Vulnerability } from "./seats.ts";

export type Phase = "auction" | "play" | "scored" | "over";

/** One deal, as far as it has got. */
export interface Board {
  dealer: Seat;
  vulnerable: Vulnerability;
  /** From the dealer on, one for each turn. */
  calls: Call[];
  detentions: Detention[];
  /** During the auction, the bid that stands. */
  contract: Contract | null;
  played: Card[];
}

export interface PastBoard {
  contract: Contract | null;
  /** The offense's. */
  tricks: number;
  totals: ByTeam;
}

export interface Ending {
  by: "slam" | "blowout" | "lastBoard";
  team: Team | null;
}

export type State = Series<Options, PastBoard & Score> & Round<Phase> & TrickPlay & Board;

export interface View extends Board {
  seat: Seat | null;
  options: Options;
  /** Counts from 1. */
  board: number;
  phase: Phase;
  due: Seat[];
  hand: Card[];
  past: PastBoard[];
  ending: Ending | null;
  /** Only in the replay of a finished match. */
  hands?: Card[][];
}

export type Event =
  | { type: "dealt"; board: number; dealer: Seat }
  | ({ type: "bid"; seat: Seat } & Bid)
  | { type: "pass" | "double" | "redouble" | "ready"; seat: Seat }
  /** The card is null when it is face down. */
  | { type: "detained"; seat: Seat; card: Detainable | null }
  | { type: "flipped"; seat: Seat; card: Detainable }
  | { type: "settled"; contract: Contract | null }
  /** `unmasked` marks a card that had been detained face down. */
  | { type: "played"; seat: Seat; card: Card; unmasked?: true }
  | Exclude<TrickEvent, { type: "played" }>
  | ({ type: "scored"; board: number } & PastBoard)
  | ({ type: "ended" } & Ending);
