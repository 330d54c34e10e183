/** What is worth telling someone who is not looking: a turn, a game starting, a nudge. */
import type { Alert } from "#shared/protocol/alerts.ts";
import { WAITS } from "#shared/protocol/limits.ts";
import { announceMember } from "./chat.ts";
import { findMember } from "./members.ts";
import { accept, type Context, deny, type Step } from "./step.ts";
import {
  type Member,
  memberOf,
  type Person,
  phaseOf,
  seatOf,
  type Table,
  withMember,
} from "./table.ts";

/** The turn in which the game waits for this person, if it does. */
function turnAwaited({ room, match }: Table, person: Person): number | undefined {
  const seat = seatOf(room, person);
  return match?.waits.find((wait) => wait.seat === seat)?.turn;
}

/** In a game, only a player who is due can be nudged. A visitor nudges nobody. */
export function nudge(table: Table, by: Person, id: string, { now }: Context): Step {
  const sender = memberOf(table.room, by);
  const member = findMember(table.room, id);
  if (!sender) return deny("table/not-a-member");
  if (sender.visitor) return deny("table/group-only");
  if (!member) return deny("table/no-such-member");
  const due = turnAwaited(table, member.person) !== undefined;
  if (member === sender || (phaseOf(table) === "playing" && !due)) return deny("table/not-awaited");
  if (member.nudge && now - member.nudge.at < WAITS.nudgeMinutes * 60_000)
    return deny("table/nudged");
  const nudged = withMember(table, member.person, { nudge: { at: now, by } });
  return accept(announceMember(nudged, by, "nudged", member.name));
}

function newsFor(before: Table, after: Table, { person, nudge }: Member): Alert["kind"] | null {
  const known = memberOf(before.room, person);
  if (!known) return null;
  if (nudge?.at !== known.nudge?.at && nudge) return "nudge";
  if (phaseOf(after) !== "playing" || seatOf(after.room, person) === null) return null;
  if (after.room.gameNumber !== before.room.gameNumber) return "start";
  const turn = turnAwaited(after, person);
  return turn !== undefined && turn !== turnAwaited(before, person) ? "turn" : null;
}

/** What has become news to this member between two states of a table. It reads no game's state. */
export function alertFor(before: Table, after: Table, member: Member): Alert | null {
  const kind = newsFor(before, after, member);
  if (!kind) return null;
  const { room } = after;
  return {
    kind,
    table: room.id,
    game: room.game,
    name: room.name,
    from: kind === "nudge" ? memberOf(room, member.nudge?.by ?? "")?.name : undefined,
    due: turnAwaited(after, member.person) !== undefined,
  };
}
