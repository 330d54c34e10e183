/** Turn clocks and pauses. Nothing here ticks: a deadline is worked out from when a wait began. */
import type { AnyGame, Seat } from "#shared/games/game.ts";
import { TURN_SECONDS } from "#shared/protocol/limits.ts";
import { isSlow } from "./slow.ts";
import type { Context } from "./step.ts";
import { type Match, type Room, seatedPeople, type Table, type Wait } from "./table.ts";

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

/** Whether one person's reading can keep another, somewhere else, waiting. */
const hasCompany = (room: Room, { onDevice }: Context): boolean =>
  !onDevice && seatedPeople(room).filter(({ standIn }) => !standIn).length > 1;

/** How many milliseconds a due seat has, or null when there is no hurry. */
export function timeAllowed(room: Room, match: Match, context: Context): number | null {
  if (match.result || room.break?.begun) return null;
  const { game } = context;
  const { clock } = room.settings;
  const pause = game.pause?.(match.state);
  if (pause && !hasCompany(room, context)) return null;
  // In a slow game the table deals on at once, and each page keeps the sheet for its own reader.
  if (isSlow(room)) return pause ? 0 : TURN_SECONDS.day * 1000;
  if (pause) return pause.seconds * 1000;
  return clock === "off" ? null : TURN_SECONDS[clock] * (game.clockScale ?? 1) * 1000;
}

/** A pause has only now reached this seat's screen, so its time there starts again, once. */
export function startReading(table: Table, seat: Seat, { game, now }: Context): Table {
  const { match } = table;
  if (!match || match.result || !game.pause?.(match.state)) return table;
  const waits = match.waits.map(
    (wait): Wait =>
      wait.seat === seat && wait.since < now && !wait.reading
        ? { ...wait, since: now, reading: true }
        : wait,
  );
  return { ...table, match: { ...match, waits } };
}

/** Gives everyone who is due their whole time again. */
export function restartClocks(table: Table, now: number): Table {
  const { match } = table;
  if (!match) return table;
  const waits = match.waits.map((wait) => ({ ...wait, since: now }));
  return { ...table, match: { ...match, waits } };
}
