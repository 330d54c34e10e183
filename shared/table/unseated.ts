/** Why someone has no seat. The table remembers, so that they are told even if they were away. */
import type { Unseated } from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { type Person, type Room, type Table, withRoom } from "./table.ts";

export const whyUnseated = (room: Room, person: Person): Unseated | undefined =>
  room.unseated?.find((each) => each.person === person)?.why;

/** With no reason, it forgets the one that it had. */
export function withUnseated(table: Table, person: Person, why: Unseated | undefined): Table {
  if (whyUnseated(table.room, person) === why) return table;
  const others = (table.room.unseated ?? []).filter((each) => each.person !== person);
  const unseated = why ? [...others, { person, why }].slice(-LIMITS.unseated) : others;
  return withRoom(table, { unseated });
}
