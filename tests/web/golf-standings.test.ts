import { expect, test } from "vitest";
import { doubleLeaders, placings } from "#web/games/golf/panels/ranking.ts";
import { rulesInEffect } from "#web/games/golf/panels/rules-in-effect.ts";

const ended = (totals, holesWon, result = {}) => ({
  view: { totals, holesWon },
  result: { ending: "played", conceded: [], ...result },
});
const places = (moment, by) => placings(moment, by).map(({ seat, place }) => `${place}:${seat}`);

test("equal totals share their place, and holes won break no tie", () => {
  const moment = ended([12, -3, 12, 20], [1, 0, 5, 3]);
  expect(places(moment, "total")).toEqual(["1:1", "2:0", "2:2", "4:3"]);
  expect(places(moment, "holesWon")).toEqual(["1:2", "2:3", "3:0", "4:1"]);
});

test("a seat that conceded ranks last whatever its score", () => {
  const moment = ended([0, 30, 20], [9, 0, 0], { conceded: [0] });
  expect(places(moment, "total")).toEqual(["1:2", "2:1", "3:0"]);
});

test("the salute needs the lead in both rankings, in a game that was played out", () => {
  expect(doubleLeaders(ended([5, 9], [2, 1]))).toEqual([0]);
  expect(doubleLeaders(ended([5, 9], [1, 2]))).toEqual([]);
  expect(doubleLeaders(ended([5, 9], [2, 1], { ending: "abandoned" }))).toEqual([]);
});

test("nobody is saluted for a lead that someone unsaluted shares", () => {
  expect(doubleLeaders(ended([5, 9], [1, 1]))).toEqual([]);
  expect(doubleLeaders(ended([5, 5], [2, 1]))).toEqual([]);
  expect(doubleLeaders(ended([5, 5, 9], [2, 2, 1]))).toEqual([0, 1]);
});

const paired = (score) => ({ type: "paired", seat: 0, column: 0, score });

test.each([
  [{ superKings: true }, { type: "drew", card: "KS" }, ["superKings"]],
  [{ tenPenny: true }, { type: "drew", card: "KS" }, []],
  [{ tenPenny: true }, { type: "took", card: "TD" }, ["tenPenny"]],
  [{ oneEyedJacks: true }, { type: "drew", card: "JH" }, ["oneEyedJacks"]],
  [{ oneEyedJacks: true }, { type: "drew", card: "JD" }, []],
  [{ jokers: "standard" }, { type: "revealed", cards: [{ card: "X" }] }, ["jokers"]],
  [{ jokers: "eagleEye", negativePairsKeepValue: true }, paired(-4), ["jokers"]],
  [{ jokers: "standard", negativePairsKeepValue: true }, paired(-4), ["negativePairsKeepValue"]],
  [{ jokers: "standard" }, paired(0), []],
  [{ flipAsAction: true }, { type: "flipped", card: "5C" }, ["flipAsAction"]],
  [{ knockEarly: true }, { type: "knocked" }, ["knockEarly"]],
])("under %j, %j lights %j", (options, event, lit) => {
  const view = { options, phase: "choosing", grids: [["X", 0, 0, "X", 0, 0]] };
  expect(rulesInEffect([event], view, view)).toEqual(lit);
});
