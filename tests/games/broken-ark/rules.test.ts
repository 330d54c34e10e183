import { expect, test } from "vitest";
import game from "#shared/games/broken-ark/index.ts";
import { scoreBoard } from "#shared/games/broken-ark/scoring.ts";
import { playOut } from "#shared/games/playout.ts";
import { seeded } from "#shared/random/random.ts";
import { attempt, BY_SUIT, bid, callOf, playCards, start } from "./boards.ts";

const suits = start({ hands: BY_SUIT });

test("the auction ends on four passes, so the last bidder has another turn", () => {
  expect(bid(suits, "1S P P P")).toMatchObject({ phase: "auction", due: [0] });
  expect(bid(suits, "1S P P P 2S P P P P")).toMatchObject({
    phase: "play",
    due: [1],
    contract: { level: 2 },
  });
});

test("detaining and flipping restart the passes, and leave a double standing", () => {
  const state = bid(suits, "1S X P P QS- P P P QS^ P P P");
  expect(state).toMatchObject({ phase: "auction", contract: { doubled: 1 } });
  expect(state.detentions).toEqual([{ seat: 0, card: "QS", faceUp: true, call: 4, flip: 8 }]);
});

test("the declarer is the first of the offense to have bid the strain", () => {
  expect(bid(suits, "1H 2H P 3H X 4H").contract).toEqual({
    level: 4,
    strain: "H",
    doubled: 0,
    declarer: 1,
  });
});

test("a board that is passed out is led from the dealer's left, with no trumps", () => {
  const state = bid(suits, "P P P P");
  expect(state).toMatchObject({ phase: "play", contract: null, due: [1] });
  expect(playCards(state, ["2H", "AD", "AC", "AS"]).due).toEqual([1]);
});

test.each([
  ["1S", "1H", "bid-too-low"],
  ["", "X", "nothing-to-double"],
  ["1S P", "X", "nothing-to-double"],
  ["1S X P", "X", "nothing-to-double"],
  ["1S X P", "XX", "nothing-to-redouble"],
  ["1S X XX P", "XX", "nothing-to-redouble"],
  ["QS- P P P", "QS+", "already-detained"],
  ["QS+ P P P", "QS^", "nothing-to-flip"],
  ["", "QS^", "nothing-to-flip"],
])("after [%s], %s is refused as %s", (calls, call, code) => {
  expect(attempt(bid(suits, calls), callOf(call)).error.code).toBe(`broken-ark/${code}`);
});

test("a refusal does not tell which card is detained face down", () => {
  for (const call of ["QS-", "QS^", "JD-", "JD^"])
    expect(attempt(bid(suits, "QS-"), callOf(call)).error.code).toBe("broken-ark/not-in-hand");
});

test("a face-down card is unnamed in events and views until it is played, and keeps its value", () => {
  expect(attempt(suits, callOf("QS-")).events).toEqual([{ type: "detained", seat: 0, card: null }]);
  const playing = bid(suits, "QS- P P P P");
  for (const viewer of [1, 2, 3, null])
    expect(JSON.stringify(game.view(playing, viewer))).not.toContain("QS");
  const view = game.view(playCards(playing, ["2H", "2D", "2C", "QS"]), 2);
  expect(scoreBoard(view, view.options).cards[1].score).toBe(-200);
});

test("a running score leaves out a detention that its viewer does not know", () => {
  const state = playCards(bid(suits, "P AH- P P P P"), ["KH", "2D", "2C", "2S"]);
  const east = (viewer) => scoreBoard(game.view(state, viewer), state.options).cards[1].score;
  expect([0, 1, 2, 3, null].map(east)).toEqual([-40, -80, -40, -40, -40]);
});

test("a player must follow suit", () => {
  const hands = [["2H", "AS"], ["3H"], ["4H", "2D"], ["2C"]];
  const state = playCards(bid(start({ hands }), "P P P P"), ["3H"]);
  expect(attempt(state, { type: "play", card: "2D" }).error.code).toBe("broken-ark/follow-suit");
});

test("the dealer and vulnerability go round every four boards", () => {
  const seen = new Map();
  playOut(game, {
    options: start().options,
    bots: Array(4).fill(game.bots.normal),
    deals: seeded(1),
    choices: seeded(2),
    watch: ({ after }) => seen.set(after.round, `${after.dealer} ${after.vulnerable}`),
  });
  expect([...seen.values()]).toEqual(Array(4).fill(["0 none", "1 NS", "2 EW", "3 both"]).flat());
});
