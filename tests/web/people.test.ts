import { expect, test, vi } from "vitest";
import { WAITS } from "#shared/protocol/limits.ts";
import { isOwnLine } from "#web/people/chat-lines.ts";
import { requestsOf } from "#web/people/requests.ts";

vi.mock("#web/language.ts", () => ({}));
vi.mock("#web/games/index.ts", () => ({}));
vi.mock("#web/ui/loaded.ts", () => ({}));

test("on the bench, only the viewer's own lines are theirs", () => {
  const lines = [{ speaker: "ann" }, { speaker: "bo" }, { notice: "nudged" }];
  const you = { member: "ann", seat: null };
  expect(lines.map((line) => isOwnLine({ ...line, seat: null }, you))).toEqual([
    true,
    false,
    false,
  ]);
});

test("a partner's offer to concede is asked before a stand-in is offered for someone else", () => {
  const person = { bot: null, present: true };
  const table = {
    seats: [person, { ...person, present: false }, { ...person, conceding: true }, person],
    sides: [
      [0, 2],
      [1, 3],
    ],
    settings: { clock: "off" },
    you: { seat: 0 },
  };
  const state = { phase: "playing", seat: 0, waitingOn: [1] };
  const requests = requestsOf(table, state, ["Ann", "Bo", "Cy", "Di"], WAITS.idleSeconds * 1000);
  expect(requests.map(({ answers }) => answers.map(([, { type }]) => type))).toEqual([
    ["concede", "playOn"],
    ["standIn"],
  ]);
});
