/** Holds a game's record against what its players were told. */
import { isDeepStrictEqual } from "node:util";
import type { AnyGame } from "#shared/games/game.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import type { GameRecord } from "#shared/table/record.ts";
import type { Diary } from "./gambler.ts";

const sent = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Everything that is wrong, in words. `diaries` are by seat; the later seats are bots'. */
export function audit(game: AnyGame, record: GameRecord, diaries: readonly Diary[]): string[] {
  const verdict = verifyRecord(record, game);
  if (!verdict.ok) return [`The record does not verify: ${verdict.error.code}`];

  return diaries.flatMap(({ seen, confirmed }, seat) => {
    const faults: string[] = [];
    // The table itself may end a pause for a seat, so those moves are left out on both sides.
    const pauses = verdict.positions.flatMap(({ state }) => game.pause?.(state)?.move ?? []);
    const chosen = (move: unknown): boolean => !isDeepStrictEqual(move, pauses[0]);
    const recorded = record.moves.filter((entry) => entry.seat === seat).map(({ move }) => move);
    const [kept, acknowledged] = [recorded.filter(chosen), confirmed.filter(chosen)];
    if (!isDeepStrictEqual(kept, sent(acknowledged))) {
      faults.push(
        `Seat ${seat} had ${acknowledged.length} moves confirmed; ${kept.length} are kept`,
      );
    }
    for (const [index, { moves, view, seq }] of seen.entries()) {
      const position = verdict.positions[moves];
      if (!position || !isDeepStrictEqual(sent(game.view(position.state, seat)), view)) {
        faults.push(`Seat ${seat} saw a state after move ${moves} that the record does not have`);
      }
      if (seq < (seen[index - 1]?.seq ?? 0)) faults.push(`Seat ${seat} saw the table go back`);
    }
    return faults;
  });
}
