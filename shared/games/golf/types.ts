import type { Seat } from "#shared/games/game.ts";
import type { Back, Column, Face, Grid, Position } from "./grid.ts";
import type { HouseRules } from "./options.ts";
import type { HoleScore } from "./scoring.ts";

export type Phase =
  /** Everyone turns up their first cards, at the same time. */
  | "opening"
  /** The active player draws, takes the discard, flips or knocks. */
  | "choosing"
  /** The active player has a card in hand. */
  | "holding"
  /** The active player has discarded, and `flipMode` adds a flip. */
  | "flipping"
  /** The hole is scored, and the next starts when everyone is ready. */
  | "scored"
  | "over";

export interface Held {
  card: Face;
  from: "stock" | "discard";
}

export interface State {
  readonly options: HouseRules;
  readonly phase: Phase;
  readonly hole: number;
  readonly active: Seat;
  /** How many turns each seat has begun. */
  readonly turns: readonly number[];
  /** The grids as everyone sees them. */
  readonly grids: readonly Grid[];
  /** Secret: the card dealt to each position, which still lies there if it is face down. */
  readonly dealt: readonly (readonly Face[])[];
  /** Secret: the stock, top card last. */
  readonly stock: readonly Face[];
  readonly stockBack: Back;
  readonly reshuffles: number;
  readonly discards: readonly Face[];
  readonly held: Held | null;
  readonly finisher: Seat | null;
  readonly ready: readonly Seat[];
  readonly history: readonly (readonly number[])[];
  readonly totals: readonly number[];
  readonly holesWon: readonly number[];
}

/** A view goes to every seat on every move, so a field that does not apply is left out. */
export interface View {
  /** The viewer, or null for a watcher. Nothing else differs between viewers. */
  seat: Seat | null;
  /** Only those that differ from the defaults; `withDefaults` gives the rest. */
  options: HouseRules;
  phase: Phase;
  /** Counts from 1. */
  hole: number;
  dealer: Seat;
  /** Whose turn it is. Null while opening, between holes and at the end. */
  active: Seat | null;
  /** By seat. A face-up card is its code, and a face-down card is the number of its back. */
  grids: readonly Grid[];
  /** How many cards the stock has. */
  stock: number;
  /** The back of the stock's top card, unless it is 0. */
  stockBack?: Back;
  /** Once discards have become the stock, everyone has seen its cards. They are sorted here. */
  reshuffled?: { times: number; cards: readonly Face[] };
  /** The whole discard pile, top card last. */
  discards: readonly Face[];
  held?: Held;
  /** From going out until the next deal. */
  finisher?: Seat;
  /** During the final turns: how many remain, the current one included. */
  turnsLeft?: number;
  totals: readonly number[];
  holesWon: readonly number[];
  /** Between holes and at the end: this hole explained, by seat. */
  scoring?: readonly HoleScore[];
  /** Between holes and at the end: every hole's scores, by hole and then by seat. */
  history?: readonly (readonly number[])[];
  /** Between holes: who is ready for the next. */
  ready?: readonly Seat[];
  /** In a replay with every card showing: by seat, what lies at each face-down position. */
  underneath?: readonly (readonly Face[])[];
}

export type Event =
  /** Every hole but the first, which is dealt before any move. */
  | { type: "dealt"; hole: number; dealer: Seat }
  | { type: "flipped"; seat: Seat; position: Position; card: Face }
  | { type: "drew"; seat: Seat; card: Face }
  | { type: "took"; seat: Seat; card: Face }
  | { type: "putBack"; seat: Seat; card: Face }
  | { type: "swapped"; seat: Seat; position: Position; card: Face; replaced: Face }
  | { type: "discarded"; seat: Seat; card: Face }
  | { type: "declined"; seat: Seat }
  /** A column has become a pair, and now scores `score`. It follows the event that made it. */
  | { type: "paired"; seat: Seat; column: Column; score: number }
  | { type: "reshuffled"; cards: number }
  /** `revealed` and, unless it is a final turn, `wentOut` follow. */
  | { type: "knocked"; seat: Seat }
  | { type: "revealed"; seat: Seat; cards: { position: Position; card: Face }[] }
  | { type: "wentOut"; seat: Seat }
  | { type: "scored"; hole: number; scores: number[]; winners: Seat[] }
  | { type: "ready"; seat: Seat }
  | { type: "ended"; totals: readonly number[]; winners: Seat[] };
