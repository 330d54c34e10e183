/** A finished game: enough to replay it, and to check that its deal was fixed beforehand. */
import * as v from "valibot";
import type { AnyGame, Outcome, Rules, Seat } from "#shared/games/game.ts";
import type { Leaver, RecordedSeat } from "#shared/protocol/api.ts";
import type { GameResult } from "#shared/protocol/frames.ts";
import { type Contribution, SETUP_STREAM, shuffleKey, stream } from "#shared/random/fair.ts";
import { type Result, refuse } from "#shared/result.ts";

/**
 * Each takes a record from one format to the next. Other programs read records, so they grow by
 * optional fields wherever they can, and that needs no migration.
 */
const RECORD_MIGRATIONS: readonly ((old: GameRecord) => GameRecord)[] = [];

export const RECORD_FORMAT: number = RECORD_MIGRATIONS.length + 1;

/** Brings a record to today's format. */
export const migrateRecord = (stored: GameRecord): GameRecord => ({
  ...RECORD_MIGRATIONS.slice(stored.format - 1).reduce((old, migration) => migration(old), stored),
  format: RECORD_FORMAT,
});

export interface Entry {
  seat: Seat;
  move: unknown;
}

/** What is settled when a game starts. */
export interface Deal extends Rules {
  game: string;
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
  format: number;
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

/** What a new game is dealt under. */
export const currentRules = ({ rulesVersion, tuning }: AnyGame): Rules =>
  tuning ? { rulesVersion, tuning: tuning.current } : { rulesVersion };

/** The options are parsed again, so one added since the deal takes its default. */
export function setUp(
  game: AnyGame,
  { options, seats, rulesVersion, tuning }: Rules & { options: unknown; seats: unknown[] },
  key: string,
): Position {
  const rules = { rulesVersion, tuning: game.tuning && v.parse(game.tuning.schema, tuning) };
  const random = stream(key, SETUP_STREAM);
  const state = game.setup(v.parse(game.options, options), seats.length, random, rules);
  return { key, state, moves: 0 };
}

export const openingPosition = (game: AnyGame, deal: Deal): Position =>
  setUp(game, deal, shuffleKey(deal.secret, deal.contributions));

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

/** A refusal says which move, counting from 0. */
type Replayed = Result<{ position: Position }> & { index?: number };

/** Plays stored moves. They are parsed again, so a field added since then takes its default. */
export function playMoves(game: AnyGame, from: Position, moves: readonly Entry[]): Replayed {
  let position = from;
  for (const [index, { seat, move }] of moves.entries()) {
    const next = nextPosition(game, position, { seat, move: v.parse(game.move, move) });
    if (!next.ok) return { ...next, index };
    position = next.position;
  }
  return { ok: true, position };
}

/** Plays the moves again from the deal. */
export const replay = (game: AnyGame, deal: Deal, moves: readonly Entry[]): Replayed =>
  playMoves(game, openingPosition(game, deal), moves);
