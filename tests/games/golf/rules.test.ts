import { describe, expect, test } from "vitest";
import golf from "#shared/games/golf/index.ts";
import { seeded } from "#shared/random/random.ts";
import { after, grid, parseMove, position, start } from "./positions.ts";

const FRESH = "5S 8H (QD) (5D) (3C) (KS)";
const TWO_LEFT = "AS 3H 4D 6S (3D) (KH)";
const ONE_LEFT = "AH 2H 6D KD 3S (6H)";

describe("the start of a hole", () => {
  test("six cards each lie face down, with one discard and the rest in the stock", () => {
    const view = golf.view(start({}, 3), 0);
    expect(view).toMatchObject({ hole: 1, dealer: 0, stock: 52 - 18 - 1, active: null });
    expect(view.grids).toEqual(Array(3).fill([0, 0, 0, 0, 0, 0]));
    expect(view.discards).toHaveLength(1);
  });

  test("everyone flips at once, in one turn, and then the seat after the dealer plays", () => {
    const dealt = start({}, 3);
    expect(golf.waitingOn(dealt)).toEqual([0, 1, 2]);
    const { state } = golf.play(dealt, 2, parseMove("flip 4"), seeded(0));
    expect(golf.turn(state, 2)).toBe(golf.turn(dealt, 2));
    const flips = ["flip 0", "flip 1", "flip 0", "flip 1"];
    expect(golf.waitingOn(after(state, ...flips).state)).toEqual([2]);
    expect(after(state, ...flips, "flip 0").view).toMatchObject({ phase: "choosing", active: 1 });
  });

  test("with fewer initial flips, play starts sooner", () => {
    expect(golf.view(start({ initialFlips: 0 }), 0)).toMatchObject({
      phase: "choosing",
      active: 1,
    });
    expect(after(start({ initialFlips: 1 }), "flip 5", "flip 5").view.phase).toBe("choosing");
  });

  test("each deck's back is in play", () => {
    expect(new Set(start({ decks: 3 }, 6).grids.flat())).toEqual(new Set([0, 1, 2]));
  });
});

describe("a turn", () => {
  const turn = position([FRESH, FRESH]);

  test("a drawn card is shown to everyone", () => {
    const { state, events } = after(turn, "draw");
    expect(golf.view(state, null)).toMatchObject({ held: { card: "7D", from: "stock" }, stock: 1 });
    expect(events).toEqual([{ type: "drew", seat: 0, card: "7D" }]);
  });

  test("a swap discards the card that lay there, face up or not", () => {
    const { view, events } = after(turn, "draw", "swap 2", "take", "swap 0");
    expect(view.grids).toEqual([grid("5S 8H 7D () () ()"), grid("QD 8H () () () ()")]);
    expect(view).toMatchObject({ discards: ["9C", "5S"], active: 0 });
    expect(events[1]).toEqual({
      type: "swapped",
      seat: 0,
      position: 2,
      card: "7D",
      replaced: "QD",
    });
  });

  test("putting the discard back restores everything, the turn's number included", () => {
    expect(after(turn, "take", "putBack").state).toEqual(turn);
  });

  test("a new pair is announced, and a pair that stays a pair is not", () => {
    const eights = position([FRESH, FRESH], { stock: "8C 4C 8D" });
    const { events } = after(eights, "draw", "swap 4", "draw", "discard", "draw", "swap 1");
    expect(events.filter(({ type }) => type === "paired")).toEqual([
      { type: "paired", seat: 0, column: 1, score: 0 },
    ]);
  });

  test("an empty stock is made anew from all but the top discard", () => {
    const { view, events } = after(
      position([FRESH, FRESH], { stock: "", discards: "2C 3S 4S 9C" }),
      "draw",
    );
    expect(events[0]).toEqual({ type: "reshuffled", cards: 3 });
    expect(view).toMatchObject({ discards: ["9C"], stock: 2, reshuffled: { times: 1 } });
    expect([view.held.card, ...view.reshuffled.cards].sort()).toEqual(["2C", "3S", "4S"]);
  });

  test.each([
    ["never", ONE_LEFT, ["draw", "take"], 1],
    ["always", FRESH, ["flip", "flip", "flip", "flip"], 0],
    ["endgame", TWO_LEFT, ["draw", "take"], 1],
    ["endgame", ONE_LEFT, ["flip", "flip", "flip", "flip", "decline"], 0],
  ])("flipMode %s against %s: a discard leads to %j", (flipMode, rival, moves, seat) => {
    const { state } = after(position([FRESH, rival], { flipMode }), "draw", "discard");
    expect(golf.legalMoves(golf.view(state, seat)).map(({ type }) => type)).toEqual(moves);
  });

  test("a flip, where allowed, is a whole turn, and so ends a declined one", () => {
    const { view } = after(position([FRESH, FRESH], { flipAsAction: true }), "flip 2");
    expect([view.grids[0][2], view.active]).toEqual(["QD", 1]);
    const endgame = position([ONE_LEFT, FRESH], { flipMode: "endgame" });
    expect(after(endgame, "draw", "discard", "decline").view).toMatchObject({ active: 1 });
  });
});

test.each([
  ["flip-first", start(), ["draw"]],
  ["already-face-up", start(), ["flip 0", "flip 0"]],
  ["draw-first", position([FRESH, FRESH]), ["swap 0"]],
  ["must-swap", position([FRESH, FRESH]), ["take", "discard"]],
  ["swap-or-discard", position([FRESH, FRESH]), ["draw", "putBack"]],
  ["no-flip-action", position([FRESH, FRESH]), ["flip 2"]],
  ["no-knocking", position([ONE_LEFT, FRESH]), ["knock"]],
  [
    "too-early-to-knock",
    position(["AS 2S 3S (4S) (5S) (6S)", FRESH], { knockEarly: true }),
    ["knock"],
  ],
  ["must-flip", position([FRESH, FRESH], { flipMode: "always" }), ["draw", "discard", "decline"]],
  [
    "flip-or-decline",
    position([ONE_LEFT, FRESH], { flipMode: "endgame" }),
    ["draw", "discard", "draw"],
  ],
  ["hole-over", position([ONE_LEFT, FRESH]), ["take", "swap 5", "draw", "discard", "draw"]],
])("golf/%s", (code, state, moves) => {
  after(state, ...moves.slice(0, -1));
  expect(() => after(state, ...moves)).toThrow(`golf/${code}`);
});

describe("going out", () => {
  const finish = ["draw", "swap 5", "draw", "discard", "take", "swap 2"];
  const three = (options) => position([ONE_LEFT, TWO_LEFT, FRESH], options);

  test("gives everyone else one final turn, after which their cards are turned up", () => {
    const out = after(three(), "draw", "swap 5");
    expect(out.types).toEqual(["drew", "swapped", "wentOut"]);
    expect(out.view).toMatchObject({ finisher: 0, turnsLeft: 2, active: 1 });
    const next = after(out.state, "draw", "discard");
    expect(next.types).toEqual(["drew", "discarded", "revealed", "paired"]);
    expect(next.view).toMatchObject({ finisher: 0, turnsLeft: 1, active: 2 });
    expect(next.view.grids[1]).toEqual(grid("AS 3H 4D 6S 3D KH"));
  });

  test("a knock turns up one or two cards, and makes no finisher in a final turn", () => {
    const { types, view } = after(three({ knockEarly: true }), "knock", "knock");
    expect(types.join(" ")).toBe("knocked revealed paired wentOut knocked revealed paired");
    expect(view.finisher).toBe(0);
  });

  test("the hole is scored after the last final turn", () => {
    const { state, view, events } = after(three(), ...finish);
    expect(events.at(-1)).toEqual({ type: "scored", hole: 1, scores: [15, 11, 15], winners: [1] });
    expect(view).toMatchObject({
      totals: [15, 11, 15],
      holesWon: [0, 1, 0],
      history: [[15, 11, 15]],
    });
    expect(view.scoring[0].columns).toEqual([1, 1, 13]);
    expect(golf.pause(state)).toEqual({ move: { type: "ready" }, seconds: 20 });
  });

  test("the next seat deals once everyone is ready", () => {
    const waiting = after(three(), ...finish, "ready", "ready");
    expect(golf.waitingOn(waiting.state)).toEqual([2]);
    const { state, view, events } = after(waiting.state, "ready");
    expect(events.at(-1)).toEqual({ type: "dealt", hole: 2, dealer: 1 });
    expect(view).toMatchObject({ phase: "opening", stock: 33, totals: [15, 11, 15] });
    expect(golf.pause(state)).toBeNull();
  });

  test("equal totals share the game, whoever won more holes", () => {
    const last = { ...three({ holes: 1 }), totals: [0, 4, 9], holesWon: [3, 0, 0] };
    const { state } = after(last, ...finish);
    expect(golf.outcome(state)).toEqual({ winners: [0, 1], scores: [15, 15, 24] });
    expect(golf.waitingOn(state)).toEqual([]);
  });
});
