import { expect, test } from "vitest";
import { findGames, recentGames } from "#web/pages/home/finding.ts";

const listed = (max, minutes) => ({ seating: { min: 2, max, usual: 2 }, minutes });
const games = { duel: listed(2, 5), four: listed(4, 45), party: listed(8, 15) };
const found = (recent, wish) =>
  findGames(games, recent, { people: 0, minutes: 0, ...wish }).map(([id]) => id);

test("recent games lead, newest first, and the rest keep their order", () => {
  const recent = recentGames([{ game: "party" }, { game: "gone" }, { game: "party" }]);
  expect(found(recent)).toEqual(["party", "duel", "four"]);
});

test("a game fits if it seats everyone and ends in time", () => {
  expect(found([], { people: 3 })).toEqual(["four", "party"]);
  expect(found([], { people: 1, minutes: 15 })).toEqual(["duel", "party"]);
  expect(found([], { people: 7, minutes: 10 })).toEqual([]);
});
