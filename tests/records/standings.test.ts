import { expect, test } from "vitest";
import { makeHistory } from "#shared/records/history.ts";
import { playing } from "#tests/table/rig.ts";

const standingsAt = (rig, game = "race") => makeHistory(rig.store.standings(), []).standings[game];

function playRounds(tabs, adds) {
  for (let round = 0; round < 3; round++) {
    for (const [seat, tab] of tabs.entries()) tab.send("move", { move: { add: adds[seat] } });
  }
}

// Elo with K = 32: level players trade 16, and a player 32 behind expects 0.454 of a game.
test("standings carry across a rematch, with Elo ratings and each best score", () => {
  const { rig, tabs } = playing(["ann", "bob"]);
  playRounds(tabs, [2, 1]);
  expect(standingsAt(rig).map(({ rating }) => rating)).toEqual([1516, 1484]);
  for (const tab of tabs) tab.send("rematch");
  playRounds(tabs, [1, 2]);
  expect(standingsAt(rig)).toEqual([
    { name: "bob", played: 2, won: 1, rating: 1501, best: 6 },
    { name: "ann", played: 2, won: 1, rating: 1499, best: 6 },
  ]);
});

test("losing to a hard bot costs little, and bots have no standing", () => {
  const { rig, tabs } = playing(["ann"], { bots: ["hard"] });
  playRounds(tabs, [1]);
  expect(standingsAt(rig)).toEqual([{ name: "ann", played: 1, won: 0, rating: 1495, best: 3 }]);
});

test("leaving is a loss that ranks last, whatever the bot goes on to score", () => {
  const { rig, tabs } = playing(["ann", "bob", "cat"]);
  tabs[2].send("leave");
  playRounds(tabs.slice(0, 2), [1, 1]);
  expect(standingsAt(rig).at(-1)).toEqual({
    name: "cat",
    played: 1,
    won: 0,
    rating: 1484,
    best: null,
  });
});

test("a standing follows its seat to another device", () => {
  const { rig, tabs } = playing(["ann", "bob"]);
  playRounds(tabs, [2, 1]);
  const token = "t".repeat(22);
  tabs[1].send("offerSeat", { token });
  const phone = rig.join("phone");
  phone.send("redeemSeat", { token });
  for (const tab of [tabs[0], phone]) tab.send("rematch");
  playRounds([tabs[0], phone], [2, 1]);
  expect(standingsAt(rig).map(({ name, played }) => [name, played])).toEqual([
    ["ann", 2],
    ["bob", 2],
  ]);
});
