/** A break, which stops the clocks. It takes every player who is here to begin one, and any to end it. */
import type { Seat } from "#shared/games/game.ts";
import { isPlayedByBot } from "./bots.ts";
import { announce } from "./chat.ts";
import { restartClocks } from "./clocks.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import { isSeatedPerson, phaseOf, type Table, withRoom } from "./table.ts";

export function beginBreakIfAgreed(table: Table, context: Context): Table {
  const { room } = table;
  const asked = room.break;
  if (!asked || asked.begun) return table;
  const isAwaited = (seat: Seat): boolean => {
    const occupant = room.seats[seat];
    const here = isSeatedPerson(occupant) && context.present.has(occupant.person);
    return here && !isPlayedByBot(room, seat, context) && !asked.agreed.includes(seat);
  };
  if (room.seats.some((_, seat) => isAwaited(seat))) return table;
  return withRoom(table, { break: { ...asked, begun: true } });
}

export function takeBreak(table: Table, seat: Seat, agree: boolean, context: Context): Step {
  if (phaseOf(table) !== "playing") return deny("table/not-playing");
  const { agreed = [], begun = false } = table.room.break ?? {};
  if (agree) {
    const asked = withRoom(table, { break: { agreed: [...new Set([...agreed, seat])], begun } });
    return accept(beginBreakIfAgreed(asked, context));
  }
  const over = withRoom(table, { break: undefined });
  return accept(begun ? announce(restartClocks(over, context.now), seat, "resumed") : over);
}
