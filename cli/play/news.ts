/** What the terminal says of the room: the bench, a break and the next game. */
import type { Names } from "#shared/games/words.ts";
import type { TableFrame } from "#shared/protocol/frames.ts";
import { benchNames } from "#shared/text/names.ts";
import text from "#shared/text/site/index.ts";

/** The table, with what its seats are called. */
export interface NamedTable {
  table: TableFrame;
  names: Names;
}

/** Empty when nobody is on it. */
export function describeBench({ table, names }: NamedTable): string {
  const called = benchNames(table, names, text);
  const people = table.bench.map(({ member, present, sittingOut, next }, at) => {
    const facts = [
      member === table.you.member && "you",
      present ? (sittingOut ? "sitting out" : next && "plays next") : "away",
    ].filter(Boolean);
    return facts.length > 0 ? `${called[at]} (${facts.join(", ")})` : called[at];
  });
  return people.length > 0 ? `On the bench: ${people.join(", ")}.` : "";
}

function describeBreak({ table, names }: NamedTable): string {
  const { agreed = [], begun } = table.break ?? {};
  const { seat } = table.you;
  const asks = `${names[agreed[0] ?? 0]} asks for a break.`;
  if (agreed.length === 0) return "";
  if (seat === null) return begun ? "The players are on a break." : asks;
  if (begun) return "On a break. Type resume to end it.";
  return agreed.includes(seat)
    ? "The break begins once the others agree."
    : `${asks} Type pause or resume.`;
}

function describeRematch({ table, names }: NamedTable): string {
  const called = [...names, ...benchNames(table, names, text)];
  const members = [...table.seats, ...table.bench];
  const ready = called.filter((_, at) => members[at]?.wantsRematch);
  const own = members.find((each) => each?.member && each.member === table.you.member);
  if (ready.length === 0) return "";
  return `Ready to play again: ${ready.join(", ")}.${own?.wantsRematch === false ? " Type rematch to agree." : ""}`;
}

const describeUnseated = ({ table: { you } }: NamedTable): string =>
  you.unseated ? text.people.requests.unseated[you.unseated] : "";

/** A line for each thing that has changed. */
export function newsOf(before: NamedTable | undefined, now: NamedTable): string[] {
  const lines = [describeUnseated, describeBench, describeBreak, describeRematch].flatMap(
    (describe) => (describe(now) === (before && describe(before)) ? [] : describe(now)),
  );
  const asked = before?.table.break;
  if (asked && !asked.begun && !now.table.break) lines.push("There will be no break.");
  return lines.filter(Boolean);
}
