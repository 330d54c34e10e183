/** When the table moves for a seat: for a bot, for someone away, or when a clock runs out. */
import type { Bot, Seat } from "#shared/games/game.ts";
import type { Random } from "#shared/random/random.ts";
import { timeAllowed } from "./clocks.ts";
import { blameGame } from "./fault.ts";
import { applyMove, concededSeats } from "./match.ts";
import { isAttended } from "./presence.ts";
import { isSlow } from "./slow.ts";
import type { Change, Context } from "./step.ts";
import {
  isSeatedBot,
  type Match,
  type Room,
  STAND_IN_BOT,
  type Table,
  type Wait,
  withSeatedPerson,
} from "./table.ts";

/** How many bot moves are stored together. */
const LONGEST_RUN = 20;
/** Where bots play every seat, a run is this much viewing, and the next waits until it is seen. */
const WATCHED_RUN_MS = 12_000;

export function isPlayedByBot(room: Room, seat: Seat, { game }: Context): boolean {
  const occupant = room.seats[seat];
  if (isSeatedBot(occupant) || occupant?.standIn) return true;
  return room.conceding.includes(seat) && concededSeats(room, game).includes(seat);
}

/** When the table will move for this seat: already for a bot, and never for an unhurried person. */
function dueAt(room: Room, match: Match, wait: Wait, context: Context): number {
  if (isPlayedByBot(room, wait.seat, context)) return 0;
  const allowed = timeAllowed(room, match, context) ?? Infinity;
  return allowed === 0 ? 0 : wait.since + allowed;
}

/** Once a bot has finished a turn whose day ran out, the others may let it go on playing. */
function noteLapse(change: Change, wait: Wait): Change {
  const { table } = change;
  if (table.match?.waits.includes(wait)) return change;
  return { ...change, table: withSeatedPerson(table, wait.seat, { lapsed: true }) };
}

const isOnlyWatched = (room: Room, context: Context): boolean =>
  room.seats.every((_, seat) => isPlayedByBot(room, seat, context));

export function nextBotAt({ room, match }: Table, context: Context): number {
  if (!match || match.result || !isAttended(room, context.present)) return Infinity;
  const due = Math.min(...match.waits.map((wait) => dueAt(room, match, wait, context)));
  return isOnlyWatched(room, context) ? Math.max(due, match.shownAt) : due;
}

/** Whether a run of bot moves that is this long may have another. */
export function mayRunOn({ room, match }: Table, length: number, context: Context): boolean {
  if (!match || match.result || length >= LONGEST_RUN) return false;
  return !isOnlyWatched(room, context) || match.shownAt < context.now + WATCHED_RUN_MS;
}

/** Makes one move that is due now, if there is one. The bot is given its seat's view alone. */
export function playBot(table: Table, random: Random, context: Context): Change | null {
  const { room, match } = table;
  const { game, now } = context;
  if (!match || !isAttended(room, context.present)) return null;
  const wait = match.waits.find((each) => dueAt(room, match, each, context) <= now);
  if (!wait) return null;
  const { seat } = wait;
  const lapses = isSlow(room) && dueAt(room, match, wait, context) > 0;

  const play = (bot: Bot<unknown, unknown>): Change => {
    const move = game.pause?.(match.state)?.move ?? bot(game.view(match.state, seat), random);
    const step = applyMove(table, match, { seat, move }, "bot", context);
    if (!step.ok) throw new Error(`A bot's move was refused: ${step.error.code}`);
    return lapses ? noteLapse(step, wait) : step;
  };
  const occupant = room.seats[seat];
  try {
    return play((isSeatedBot(occupant) && game.bots[occupant.bot]) || game.bots[STAND_IN_BOT]);
  } catch (fault) {
    // A fault in a clever bot costs it one move, and does not cost the table its game.
    context.report(fault);
    return blameGame(() => play(game.bots.random));
  }
}
