/** Checks that a game was dealt from the secret it committed to, and played by the rules. */

import * as v from "valibot";
import type { AnyGame } from "#shared/games/game.ts";
import { seatingOf } from "#shared/games/seating.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { commitmentTo, shuffleKey } from "#shared/random/fair.ts";
import { isSame } from "#shared/same.ts";
import { parseOptions } from "#shared/table/create.ts";
import {
  type GameRecord,
  nextPosition,
  openingPosition,
  type Position,
} from "#shared/table/record.ts";
import { resultOf } from "#shared/table/result.ts";
import { type Checked, type Flaw, flaw } from "./flaws.ts";

/** What a device saw for itself before the deal. */
export interface Witness {
  commitment: string;
  /** Its contribution, if the table acknowledged one. */
  bytes?: string;
}

/** A game after each move. The first is the deal. */
export interface Stop extends Position {
  events: unknown[];
}

function shuffleFlaw(record: GameRecord, witness?: Witness): Flaw | null {
  const { secret, commitment, contributions, keyHash } = record;
  if (commitmentTo(secret) !== commitment) return flaw("secret");
  if (witness && witness.commitment !== commitment) return flaw("other-commitment");
  if (witness?.bytes && !contributions.some(({ bytes }) => bytes === witness.bytes)) {
    return flaw("own-bytes");
  }
  return commitmentTo(shuffleKey(secret, contributions)) === keyHash ? null : flaw("contributions");
}

function endsAsRecorded(record: GameRecord, game: AnyGame, state: unknown): boolean {
  const { ending, conceded, outcome, moves, seats } = record;
  if (ending === "faulted") return outcome.winners.length === 0 && !outcome.scores.some(Boolean);
  const endings = {
    played: true,
    conceded: conceded.length > 0,
    abandoned: moves.length === LIMITS.recordMoves,
  };
  const { winners, scores } = resultOf(game, state, ending, conceded);
  return (
    endings[ending] &&
    (game.outcome(state) !== null) === (ending === "played") &&
    conceded.every((seat) => seat < seats.length) &&
    isSame([winners, scores], [outcome.winners, outcome.scores])
  );
}

/** Plays a record from outside through the rules, trusting none of it. */
export function playRecord(
  record: GameRecord,
  game: AnyGame | undefined,
): Checked<{ positions: Stop[] }> {
  if (!game) return flaw("unknown-game");
  if (record.rulesVersion > game.rulesVersion) return flaw("newer-rules");
  const { length } = record.seats;
  const parsed = parseOptions(game, record.options);
  if (!parsed.ok) return flaw("set-up");
  const { min, max } = seatingOf(game, parsed.options);
  const allowed =
    v.is(game.tuning?.schema ?? v.undefined(), record.tuning) && length >= min && length <= max;
  if (!allowed) return flaw("set-up");

  let position = openingPosition(game, record);
  const positions: Stop[] = [{ ...position, events: [] }];
  for (const { seat, move } of record.moves) {
    const known = v.safeParse(game.move, move);
    const next =
      known.success && !game.tampers?.(known.output)
        ? nextPosition(game, position, { seat, move: known.output })
        : null;
    if (!next?.ok) return flaw("move", String(position.moves + 1));
    position = next.position;
    positions.push({ ...position, events: next.events });
  }
  return endsAsRecorded(record, game, position.state) ? { ok: true, positions } : flaw("outcome");
}

/** Gives the first thing that is wrong, or else the game move by move. */
export const verifyRecord = (
  record: GameRecord,
  game: AnyGame | undefined,
  witness?: Witness,
): Checked<{ positions: Stop[] }> => shuffleFlaw(record, witness) ?? playRecord(record, game);
