/** A table's members as a page lists them: those in seats, and then the bench. */
import type { Seat } from "#shared/games/game.ts";
import type { Names } from "#shared/games/words.ts";
import type { BenchedPlayer, Player, TableFrame } from "#shared/protocol/frames.ts";
import { t } from "#shared/text/message.ts";
import { benchNames } from "#shared/text/names.ts";
import { text } from "#web/text.ts";

export interface ListedMember extends BenchedPlayer {
  seat: Seat | null;
  yours: boolean;
}

/** What a member's place on the bench means for them, in a word or two. */
export function describeBenched({ present, sittingOut, next }: BenchedPlayer): string {
  if (!present) return text.site.seats.away;
  if (sittingOut) return t("Sitting out");
  return next ? t("Plays next") : t("Waiting");
}

export const ownBenchPlace = ({ bench, you }: TableFrame): BenchedPlayer | undefined =>
  bench.find(({ member }) => member === you.member);

/** What the viewer's place on the bench means, if they have one. */
export function describeOwnPlace(table: TableFrame): string | undefined {
  const own = ownBenchPlace(table);
  if (!own) return undefined;
  if (own.sittingOut) return t("Sitting out");
  return own.next ? t("You play next") : t("On the bench");
}

/** Each under a name that is told apart from the others. */
export function listMembers(table: TableFrame, names: Names): ListedMember[] {
  const seated = table.seats.flatMap((player, seat) => {
    const { member, avatar } = player ?? {};
    return player && member && avatar
      ? { ...player, member, avatar, seat, name: names[seat] ?? "" }
      : [];
  });
  const called = benchNames(table, names, text);
  const benched = table.bench.map((each, at) => ({ ...each, seat: null, name: called[at] ?? "" }));
  return [...seated, ...benched].map((each) => ({
    ...each,
    yours: each.member === table.you.member,
  }));
}

export const listBench = (table: TableFrame, names: Names): ListedMember[] =>
  listMembers(table, names).filter(({ seat }) => seat === null);

/** Under the name that they gave, in a seat or on the bench. */
export const findMember = (
  { seats, bench }: TableFrame,
  member: string | undefined,
): Player | BenchedPlayer | undefined =>
  [...seats, ...bench].find((each) => member !== undefined && each?.member === member) ?? undefined;

/** The sides of a partnership game, and none for any other. */
export const teamsOf = ({ sides }: TableFrame): Seat[][] =>
  sides.length > 1 && sides.some((side) => side.length > 1) ? sides : [];
