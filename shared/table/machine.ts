/** The table machine: what each command does to a table, and who may give it. */
import type { Seat } from "#shared/games/game.ts";
import type { Command } from "#shared/protocol/commands.ts";
import { speak } from "./chat.ts";
import { startReading } from "./clocks.ts";
import { addBot, chooseGame, configure, moveSeat, passHost } from "./host.ts";
import { concede, leave, playOn, remove } from "./leaving.ts";
import { contribute, move } from "./match.ts";
import { comeBack, followPresence, standIn } from "./presence.ts";
import { isStored, withReceipt } from "./receipts.ts";
import { answerClaim, claim, offerSeat, redeemSeat, rename, sit, withoutJoiner } from "./seats.ts";
import { askForRematch, start, startIfReady } from "./start.ts";
import { accept, type Change, type Context, changesAnything, deny, type Step } from "./step.ts";
import { type Sender, seatOf, type Table } from "./table.ts";
import { answerTakeBack, askToTakeBack } from "./take-back.ts";

function dispatch(table: Table, sender: Sender, command: Command, context: Context): Step {
  const own = seatOf(table.room, sender.person);
  const isHost = table.room.host === sender.person;
  const isJoining = table.room.joining?.some(({ person }) => person === sender.person);
  const seated = (act: (seat: Seat) => Step): Step =>
    own === null ? deny("table/not-seated") : act(own);
  const hosting = (act: () => Step): Step => (isHost ? act() : deny("table/host-only"));

  switch (command.type) {
    case "sit":
      return sit(table, sender, command.seat, context);
    case "claim":
      return claim(table, sender, command.seat, context);
    case "answerClaim":
      return answerClaim(table, sender, command, context);
    case "redeemSeat":
      return redeemSeat(table, sender, command.token, context);
    case "rename":
      return accept(rename(table, sender.person, command.name));
    case "chat":
      return speak(table, sender, { text: command.text });
    case "say":
      return speak(table, sender, { phrase: command.phrase });

    case "move":
      return seated((seat) => move(table, seat, command, context));
    case "entropy":
      return seated((seat) => contribute(table, seat, command));
    case "back":
      return seated((seat) => accept(comeBack(table, seat, context)));
    case "reading":
      return seated((seat) => accept(startReading(table, seat, context)));
    case "offerSeat":
      return seated((seat) => offerSeat(table, seat, command.token, context));
    case "concede":
      return seated((seat) => concede(table, seat, context));
    case "playOn":
      return seated((seat) => playOn(table, seat, context));
    case "leave":
      return isJoining
        ? accept(withoutJoiner(table, sender.person))
        : seated((seat) => leave(table, seat, context));
    case "rematch":
      return isJoining ? accept(table) : seated((seat) => askForRematch(table, seat));
    case "takeBack":
      return seated((seat) => askToTakeBack(table, seat, context));
    case "answerTakeBack":
      return seated((seat) => answerTakeBack(table, seat, command.agree, context));
    case "standIn": {
      const act = (): Step => standIn(table, command.seat, context);
      return isHost ? act() : seated(act);
    }

    case "start": {
      const act = (): Step => start(table, sender, command.fill ?? false, context);
      return table.room.quick && !table.match && own !== null ? act() : hosting(act);
    }
    case "addBot":
      return hosting(() => addBot(table, command, context));
    case "configure":
      return hosting(() => configure(table, command, context));
    case "chooseGame":
      return hosting(() => chooseGame(table, command.game, context));
    case "moveSeat":
      return hosting(() => moveSeat(table, command.from, command.to));
    case "remove":
      return hosting(() => remove(table, command.seat, context));
    case "passHost":
      return hosting(() => passHost(table, command.seat));
  }
}

/** What follows by itself from who is here and what time it is. */
export const settle = (table: Table, context: Context): Change =>
  accept(startIfReady(followPresence(table, context), context));

/** A command that is already stored is not applied again, and one that does nothing gets no receipt. */
export function applyCommand(
  table: Table,
  sender: Sender,
  command: Command,
  context: Context,
): Step {
  if (isStored(table, sender, command.n)) return accept(table);
  const step = dispatch(table, sender, command, context);
  if (!step.ok || !changesAnything(table, step)) return step;
  return { ...step, table: withReceipt(step.table, sender, command.n) };
}
