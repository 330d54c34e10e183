/** A table's members as a page lists them: those in seats, and then the bench. */
import type { Seat } from "#shared/games/game.ts";
import type { Names } from "#shared/games/words.ts";
import type { BenchedPlayer, TableFrame } from "#shared/protocol/frames.ts";
import { benchNames } from "#shared/text/names.ts";
import { text } from "#web/text.ts";

export interface ListedMember extends BenchedPlayer {
  seat: Seat | null;
  yours: boolean;
}

/** Each under a name that is told apart from the others. */
export function listMembers(table: TableFrame, names: Names): ListedMember[] {
  const seated = table.seats.flatMap((player, seat) => {
    const { member, avatar } = player ?? {};
    return player && member && avatar
      ? { ...player, member, avatar, seat, name: names[seat] ?? "" }
      : [];
  });
  const called = benchNames(table.bench, names, text);
  const benched = table.bench.map((each, at) => ({ ...each, seat: null, name: called[at] ?? "" }));
  return [...seated, ...benched].map((each) => ({
    ...each,
    yours: each.member === table.you.member,
  }));
}
