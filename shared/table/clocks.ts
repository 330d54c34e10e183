/** Turn clocks and pauses. Nothing here ticks: a deadline is worked out from when a wait began. */
import type { AnyGame } from "../games/game.ts";
import type { Clock } from "../protocol/fields.ts";
import { TURN_SECONDS } from "../protocol/limits.ts";
import type { Match, Table, Wait } from "./table.ts";

const BOT_MOVE_SECONDS = 1.2;
/** A screen that is further behind than this skips ahead. */
const LONGEST_BACKLOG_MS = 30_000;

/** A seat keeps its wait for as long as it is due in the same turn. */
export const waitsFor = (
  game: AnyGame,
  state: unknown,
  before: readonly Wait[],
  since: number,
): Wait[] =>
  game.waitingOn(state).map((seat) => {
    const turn = game.turn(state, seat);
    return before.find((wait) => wait.seat === seat && wait.turn === turn) ?? { seat, turn, since };
  });

/** Bots move at once and screens show them one by one, so the next clock starts that much later. */
export function afterBotMove(game: AnyGame, match: Match, now: number): number {
  const seconds = game.pause?.(match.state) ? 0 : (game.botMoveSeconds ?? BOT_MOVE_SECONDS);
  return Math.min(Math.max(match.shownAt, now) + seconds * 1000, now + LONGEST_BACKLOG_MS);
}

/** How many milliseconds a due seat has, or null when there is no hurry. */
export function timeAllowed(game: AnyGame, match: Match, clock: Clock): number | null {
  if (match.result) return null;
  const pause = game.pause?.(match.state);
  if (pause) return pause.seconds * 1000;
  return clock === "off" ? null : TURN_SECONDS[clock] * (game.clockScale ?? 1) * 1000;
}

/** Gives everyone who is due their whole time again. */
export function restartClocks(table: Table, now: number): Table {
  const { match } = table;
  if (!match) return table;
  const waits = match.waits.map((wait) => ({ ...wait, since: now }));
  return { ...table, match: { ...match, waits } };
}
