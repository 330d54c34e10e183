/** A finished game: enough to replay it, and to check that its deal was fixed beforehand. */
import type { AnyGame, Outcome, Seat } from "../games/game.ts";
import type { Leaver, RecordedSeat } from "../protocol/api.ts";
import type { GameResult } from "../protocol/frames.ts";
import { type Contribution, SETUP_STREAM, shuffleKey, stream } from "../random/fair.ts";
import { type Result, refuse } from "../result.ts";

export const RECORD_FORMAT = 1;

export interface Entry {
  seat: Seat;
  move: unknown;
}

/** What is settled when a game starts. */
export interface Deal {
  game: string;
  rulesVersion: number;
  /** As dealt, and in a finished game's record as they ended. */
  seats: RecordedSeat[];
  left?: Leaver[];
  options: unknown;
  commitment: string;
  secret: string;
  contributions: Contribution[];
  /** The hash of the key that the secret and the contributions make. */
  keyHash: string;
  startedAt: number;
}

export interface GameRecord extends Deal, Pick<GameResult, "ending" | "conceded"> {
  format: typeof RECORD_FORMAT;
  moves: Entry[];
  outcome: Outcome;
}

export const makeRecord = (
  deal: Deal,
  moves: Entry[],
  { winners, scores, ending, conceded }: GameResult,
): GameRecord => ({
  format: RECORD_FORMAT,
  ...deal,
  moves,
  outcome: { winners, scores },
  ending,
  conceded,
});

/** A game some way through its record. */
export interface Position {
  key: string;
  state: unknown;
  moves: number;
}

export function openingPosition(game: AnyGame, deal: Deal): Position {
  const key = shuffleKey(deal.secret, deal.contributions);
  const state = game.setup(deal.options, deal.seats.length, stream(key, SETUP_STREAM));
  return { key, state, moves: 0 };
}

export function nextPosition(
  game: AnyGame,
  { key, state, moves }: Position,
  { seat, move }: Entry,
): Result<{ position: Position; events: unknown[]; drew: boolean }> {
  if (!game.waitingOn(state).includes(seat)) return refuse("move/not-your-turn");
  const random = stream(key, moves);
  const played = game.play(state, seat, move, random);
  if (!played.ok) return played;
  const position = { key, state: played.state, moves: moves + 1 };
  return { ok: true, position, events: played.events, drew: random.used() };
}

/** Plays the moves again from the deal. A refusal says which move, counting from 0. */
export function replay(
  game: AnyGame,
  deal: Deal,
  moves: readonly Entry[],
): Result<{ position: Position }> & { index?: number } {
  let position = openingPosition(game, deal);
  for (const [index, entry] of moves.entries()) {
    const next = nextPosition(game, position, entry);
    if (!next.ok) return { ...next, index };
    position = next.position;
  }
  return { ok: true, position };
}
