/** Taking back a move that showed nothing, while nobody has moved since. */
import type { Seat } from "#shared/games/game.ts";
import { range } from "#shared/lists.ts";
import { isSame } from "#shared/same.ts";
import { isPlayedByBot } from "./bots.ts";
import { waitsFor } from "./clocks.ts";
import { playMoves, replay } from "./record.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import { type Match, type Table, withRoom } from "./table.ts";

/** The move leaves the record altogether. It drew nothing, so its stream can serve the next. */
function undo(table: Table, match: Match, context: Context): Step {
  const { room } = table;
  const { game, now } = context;
  const moves = context.moves();
  const earlier = room.deal && replay(game, room.deal, moves.slice(0, -1));
  if (!earlier?.ok) return deny("table/no-take-back");
  // If the game's code has changed so that its deal leads elsewhere, it goes on as it was dealt.
  const again = playMoves(game, earlier.position, moves.slice(-1));
  if (!again.ok || !isSame(again.position.state, match.state)) return deny("table/no-take-back");
  const { state } = earlier.position;
  // Turn numbers never fall, so a move made before the take-back cannot land after it.
  const fall = range(room.seats.length).map(
    (seat) => game.turn(match.state, seat) - game.turn(state, seat),
  );
  const waits = waitsFor(game, state, [], now);
  return accept(
    {
      ...withRoom(table, { turnBase: room.turnBase + Math.max(...fall) + 1 }),
      match: { ...earlier.position, waits, shownAt: now, result: null },
    },
    { type: "retract" },
  );
}

function agree(table: Table, match: Match, asker: Seat, agreed: Seat[], context: Context): Step {
  const { room } = table;
  const everyone =
    context.onDevice ||
    room.seats.every((_, seat) => agreed.includes(seat) || isPlayedByBot(room, seat, context));
  if (everyone) return undo(table, match, context);
  return accept({ ...table, match: { ...match, takeBack: { seat: asker, agreed } } });
}

/** Round one device, whoever holds it may undo the last move, as the mover is beside them. */
export function askToTakeBack(table: Table, seat: Seat, context: Context): Step {
  const { match } = table;
  if (!match?.takeBack || (match.takeBack.seat !== seat && !context.onDevice)) {
    return deny("table/no-take-back");
  }
  return agree(table, match, seat, match.takeBack.agreed ?? [seat], context);
}

/** A refusal, or the asker's change of mind, settles it for that move. */
export function answerTakeBack(table: Table, seat: Seat, yes: boolean, context: Context): Step {
  const { match } = table;
  if (!match?.takeBack?.agreed) return deny("table/no-take-back");
  const { takeBack, ...settled } = match;
  if (!yes) return accept({ ...table, match: settled });
  return agree(
    table,
    match,
    takeBack.seat,
    [...new Set([...match.takeBack.agreed, seat])],
    context,
  );
}
