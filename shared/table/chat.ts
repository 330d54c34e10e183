import type { Seat } from "#shared/games/game.ts";
import type { NOTICES, Phrase } from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { memberId } from "./credit.ts";
import { accept, deny, type Step } from "./step.ts";
import { memberOf, type Person, type Sender, seatOf, type Table } from "./table.ts";

type Notice = (typeof NOTICES)[number];
type Said = { text: string } | { phrase: Phrase } | { notice: Notice };

function addLine(
  table: Table,
  seat: Seat | null,
  name: string,
  said: Said & { speaker?: string; about?: string },
): Table {
  const id = (table.chat.at(-1)?.id ?? 0) + 1;
  return {
    ...table,
    chat: [...table.chat.slice(1 - LIMITS.chatLines), { id, name, seat, ...said }],
  };
}

/** Tells everyone what has happened to the person in a seat. */
export const announce = (table: Table, seat: Seat, notice: Notice): Table =>
  addLine(table, seat, table.room.seats[seat]?.name ?? "", { notice });

/** Tells everyone what a member, seated or not, has said of another. */
export const announceMember = (table: Table, by: Person, notice: Notice, about?: string): Table =>
  addLine(table, seatOf(table.room, by), memberOf(table.room, by)?.name ?? "", { notice, about });

export function speak(table: Table, sender: Sender, said: Said): Step {
  const { room } = table;
  if ("text" in said && room.settings.listed && !room.settings.openChat) {
    return deny("table/phrases-only");
  }
  const seat = seatOf(room, sender.person);
  const { name = sender.name, member = sender.person } = memberOf(room, sender.person) ?? {};
  const speaker = memberId(room.id, member);
  return accept(addLine(table, seat, name, { ...said, speaker }));
}
