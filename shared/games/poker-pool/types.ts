import type { Card, Suit } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import type { Feel } from "./feel.ts";
import type { Guide } from "./options.ts";
import type { Balls, Pot, Stroke } from "./physics/solver.ts";
import type { Point } from "./physics/table.ts";
import type { InHand } from "./spots.ts";

export type Pocket = Suit | "open" | "wild";

/**
 * What the shooter is to do. The three choices come in the middle of resolving a shot, and
 * `between` is the wait for the next rack.
 */
export type Phase =
  "break" | "illegalBreak" | "shot" | "suit" | "wild" | "discard" | "between" | "over";

export interface Ending {
  winner: Seat;
  /** A tie goes to whoever Stood, or else to the shooter. */
  by: "misses" | "hand" | "tieStood" | "tieShot" | "challenge";
}

/** A match of several racks. */
export interface Series {
  racks: number;
  /** By seat. */
  won: number[];
  /** Who had the first break of this rack. */
  breaker: Seat;
  /** Between racks, who is not yet ready. */
  due: Seat[];
}

/** Seat 0 has the table to itself, for practice or for a challenge. */
export interface Solo {
  shots: number;
  challenge?: string;
  /** Makes named pots stray afresh at each attempt, although the balls lie as before. */
  luck: number;
}

/** Nothing is hidden, so this is both the state and the view. */
export interface PoolState {
  phase: Phase;
  shooter: Seat;
  balls: Balls;
  inHand: InHand | null;
  pockets: Pocket[];
  /** Whether suit mapping is over and the hand race has begun. */
  racing: boolean;
  hands: Card[][];
  misses: number[];
  /** What this turn has come to so far. */
  turn: "fresh" | "broken" | "scoring";
  /** The shot being resolved: the pots still to take, and the balls that will come back. */
  resolving: { pots: Pot[]; returning: number[]; registered: boolean } | null;
  stand: { seat: Seat; turnsLeft: number } | null;
  /** That of the latest rack, until the next begins. */
  ending: Ending | null;
  /** Null while the numbers are those of the first release, which keeps each view small. */
  feel: Feel | null;
  /** Absent while it is long. */
  guide?: Guide;
  series?: Series;
  solo?: Solo;
}

export interface State extends PoolState {
  turns: number[];
  /** Absent under rules version 1, whose records may place the cue ball over a pocket. */
  barsPockets?: true;
}

export interface View extends PoolState {
  seat: Seat | null;
}

export type Event =
  | ({ type: "shot"; seat: Seat; from: Point } & Stroke)
  | { type: "broke"; seat: Seat; result: "potted" | "dry" | "illegal" }
  | { type: "racked" | "accepted" | "scratched" | "passed" | "stood" | "tuned"; seat: Seat }
  | { type: "mapped"; seat: Seat; pocket: number; suit: Suit }
  | ({ type: "registered"; seat: Seat; card: Card } & Pot)
  | ({ type: "wasted"; seat: Seat } & Pot)
  | { type: "discarded"; seat: Seat; card: Card }
  | { type: "missed"; seat: Seat; misses: number; limit: number }
  | { type: "racing" }
  | ({ type: "rackEnded"; won: number[] } & Ending)
  | ({ type: "ended" } & Ending);
