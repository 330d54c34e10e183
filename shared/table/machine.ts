/** The table machine: what each command does to a table, and who may give it. */
import type { Seat } from "#shared/games/game.ts";
import type { Command } from "#shared/protocol/commands.ts";
import { nudge } from "./alerts.ts";
import { beginBreakIfAgreed, takeBreak } from "./breaks.ts";
import { speak } from "./chat.ts";
import { startReading } from "./clocks.ts";
import {
  addBot,
  admit,
  chooseGame,
  closeSeason,
  configure,
  moveSeat,
  passHost,
  place,
  shuffleSeats,
} from "./host.ts";
import { answerIAm, sayIAm } from "./identity.ts";
import { concede, dismiss, handOver, leave, playOn, remove, sitOut } from "./leaving.ts";
import { contribute, move, withShare } from "./match.ts";
import { isVisitor } from "./members.ts";
import { comeBack, followPresence, standIn } from "./presence.ts";
import { isStored, withReceipt } from "./receipts.ts";
import { join, rename, sit } from "./seats.ts";
import { askForRematch, start, startIfReady } from "./start.ts";
import { accept, type Change, type Context, changesAnything, deny, type Step } from "./step.ts";
import { type Sender, seatOf, type Table } from "./table.ts";
import { answerTakeBack, askToTakeBack } from "./take-back.ts";
import { answerClaim, claim, offerSeat, redeemSeat } from "./takeover.ts";

function dispatch(table: Table, sender: Sender, command: Command, context: Context): Step {
  const { person } = sender;
  const own = seatOf(table.room, person);
  const isHost = table.room.host === person;
  const seated = (act: (seat: Seat) => Step): Step =>
    own === null ? deny("table/not-seated") : act(own);
  const hosting = (act: () => Step): Step => (isHost ? act() : deny("table/host-only"));
  // A stranger who is host only because the group is away may keep the game going, and no more.
  const governing = (act: () => Step): Step =>
    hosting(() => (isVisitor(table.room, person) ? deny("table/group-only") : act()));

  switch (command.type) {
    case "join":
    case "sit": {
      const step =
        command.type === "join"
          ? join(table, sender, context)
          : sit(table, sender, command.seat, context);
      return step.ok ? { ...step, table: withShare(step.table, person, command.share) } : step;
    }
    case "claim":
      return claim(table, sender, command.seat, context);
    case "answerClaim":
      return answerClaim(table, sender, command, context);
    case "redeemSeat":
      return redeemSeat(table, sender, command.token, context);
    case "iAm":
      return sayIAm(table, sender, command.member, context);
    case "answerIAm":
      return answerIAm(table, sender, command, context);
    case "rename":
      return accept(rename(table, { ...command, person }));
    case "sitOut":
      return sitOut(table, person, context);
    case "leave":
      return leave(table, person, context);
    case "rematch":
      return askForRematch(withShare(table, person, command.share), person);
    case "nudge":
      return nudge(table, person, command.member, context);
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
    case "handOver":
      return seated((seat) => handOver(table, { person, seat }, command.member, context));
    case "takeBreak":
      return seated((seat) => takeBreak(table, seat, command.agree, context));
    case "takeBack":
      return seated((seat) => askToTakeBack(table, seat, context));
    case "answerTakeBack":
      return seated((seat) => answerTakeBack(table, seat, command.agree, context));
    case "standIn": {
      const act = (): Step => standIn(table, command.seat, context);
      return isHost ? act() : seated(act);
    }

    case "start": {
      const shared = withShare(table, person, command.share);
      const act = (): Step => start(shared, sender, command.fill ?? false, context);
      return table.room.quick && !table.match && own !== null ? act() : hosting(act);
    }
    case "addBot":
      return hosting(() => addBot(table, command, context));
    case "configure":
      return hosting(() => configure(table, command, context));
    case "chooseGame":
      return hosting(() => chooseGame(table, command.game, context));
    case "moveSeat":
      return governing(() => moveSeat(table, command.from, command.to));
    case "place":
      return governing(() => place(table, command, context));
    case "shuffleSeats":
      return governing(() => shuffleSeats(table, context));
    case "admit":
      return governing(() => admit(table, command.member));
    case "dismiss":
      return governing(() => dismiss(table, command.member, context));
    case "closeSeason":
      return governing(() => closeSeason(table, context));
    case "remove":
      return hosting(() => remove(table, command.seat, context));
    case "passHost":
      return governing(() => passHost(table, command.seat));
  }
}

/** What follows by itself from who is here and what time it is. */
export const settle = (table: Table, context: Context): Change =>
  accept(startIfReady(beginBreakIfAgreed(followPresence(table, context), context), context));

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
