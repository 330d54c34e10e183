import { expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { playing, playOut } from "./rig.ts";

const ask = (tab, from) => tab.raw(JSON.stringify({ type: "moves", from }))[0];

function wholePast(tab) {
  const moves = [];
  for (let page = ask(tab, 0); page.moves.length > 0; page = ask(tab, moves.length)) {
    moves.push(...page.moves);
  }
  return moves;
}

const seenLive = ({ frames }) =>
  frames.filter(({ by }) => by !== undefined).map(({ by, events }) => ({ by, events }));

test.each(Object.keys(games))("a new tab is told of %s just what its seat saw live", (game) => {
  const bots = Array(games[game].seating.min - 1).fill("random");
  const { rig, tabs } = playing(["ann"], { game, bots });
  const [ann] = tabs;
  const watcher = rig.join("wes");
  const earlier = ann.state.moves;
  const random = seeded(3);
  for (let turn = 0; turn < 8 && ann.state.phase === "playing"; turn++) {
    ann.send("move", { move: rig.rules.bots.random(ann.state.view, random) });
  }
  expect(ann.state.moves).toBeGreaterThan(earlier);
  expect(wholePast(rig.join("ann"))).toEqual(seenLive(ann));
  expect(wholePast(rig.join("wes")).slice(earlier)).toEqual(seenLive(watcher));
});

test("a long game comes in pages, and asking stores nothing", () => {
  const { rig, tabs } = playing(["ann", "bob"], { game: "endless" });
  for (let move = 0; move < 450; move++) tabs[move % 2].send("move", { move: { add: 1 } });
  const stored = rig.store.contents.table;
  expect([0, 200, 400, 9999].map((from) => ask(tabs[0], from).moves.length)).toEqual([
    200, 200, 50, 0,
  ]);
  expect(rig.store.contents.table).toBe(stored);
});

test("a finished game has its moves, and a move that was taken back is not among them", () => {
  const { rig, tabs } = playing(["ann", "bob"]);
  const [ann, bob] = tabs;
  ann.send("move", { move: { add: 1 } });
  expect(wholePast(bob)).toEqual([{ by: 0, events: [{ seat: 0, add: 1 }] }]);
  ann.send("takeBack");
  bob.send("answerTakeBack", { agree: true });
  expect(wholePast(bob)).toEqual([]);
  playOut(rig, tabs);
  expect(wholePast(bob)).toEqual(seenLive(bob).slice(1));
  expect(wholePast(bob)).toHaveLength(6);
});
