/** When a game starts: at the host's word, or by itself. */
import type { Seat } from "../games/game.ts";
import { begin } from "./match.ts";
import { seatNewcomer, seatsTaken } from "./seats.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import { guestsOf, isGuest, phaseOf, STAND_IN_BOT, type Table, withGuest } from "./table.ts";

/** With `fill`, bots first bring the table up to the game's usual number. */
export function start(table: Table, fill: boolean, context: Context): Step {
  const { game } = context;
  if (phaseOf(table) === "playing") return deny("table/started");
  if (fill && !table.match && seatsTaken(table.room) < game.seating.usual) {
    const step = seatNewcomer(table, { bot: STAND_IN_BOT, name: null }, null, game);
    return step.ok ? start(step.table, fill, context) : step;
  }
  if (seatsTaken(table.room) < game.seating.min) return deny("table/too-few");
  return accept(begin(table, context));
}

export const askForRematch = (table: Table, seat: Seat): Step =>
  phaseOf(table) === "finished"
    ? accept(withGuest(table, seat, { wantsRematch: true }))
    : deny("table/not-finished");

function isReady(table: Table, { game, present }: Context): boolean {
  const { room } = table;
  const phase = phaseOf(table);
  if (phase === "playing") return false;
  if (phase === "finished") {
    const here = guestsOf(room).filter(({ person }) => present.has(person));
    return here.length > 0 && here.every(({ wantsRematch }) => wantsRematch);
  }
  if (room.quick) return guestsOf(room).length >= game.seating.usual;
  const named = game.seating.names !== undefined;
  return named && room.seats.every((occupant) => isGuest(occupant) && occupant.byName);
}

/** Starts a rematch that all here want, a full quick match, or a table filled by seat links. */
export const startIfReady = (table: Table, context: Context): Table =>
  isReady(table, context) ? begin(table, context) : table;
