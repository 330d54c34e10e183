import { describe, expect, test } from "vitest";
import { USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";
import game from "#shared/games/poker-pool/index.ts";
import { distance, FOOT_SPOT } from "#shared/games/poker-pool/physics/table.ts";
import { resolve } from "#shared/games/poker-pool/resolve.ts";
import { RETURN_SPOTS, rackSpots, returnSpot } from "#shared/games/poker-pool/spots.ts";
import { parseShot } from "#shared/games/poker-pool/typed.ts";
import { seeded } from "#shared/random/random.ts";

const cards = (text) => text.split(" ").filter(Boolean);
const racked = { ...game.setup({}, 2, seeded(1)), shooter: 0 };
const mapping = {
  ...racked,
  phase: "shot",
  inHand: null,
  pockets: ["S", "open", "open", "open", "open", "open"],
};
const racing = { ...mapping, pockets: ["S", "H", "D", "C", "wild", "wild"], racing: true };
const holding = (own, other = "") => ({ ...racing, hands: [cards(own), cards(other)] });

/** The state after a shot in which these `[ball, pocket]` pairs dropped. */
function shot(state, pairs = [], railed = 0) {
  const draft = { state: { ...state }, events: [], random: seeded(3) };
  const balls = state.balls.map((point, ball) =>
    pairs.some(([potted]) => potted === ball) ? null : point,
  );
  resolve(draft, { balls, pots: pairs.map(([ball, pocket]) => ({ ball, pocket })), railed });
  return draft.state;
}

const attempt = (state, move) => game.play(state, state.shooter, move, seeded(3));
const make = (state, move) => attempt(state, move).state;
const onTable = ({ balls }) => balls.filter(Boolean).length;

describe("the break", () => {
  test("the ace and the courts are racked at places 4, 7, 8 and 12", () => {
    const places = [1, 11, 12, 13].map((ball) =>
      rackSpots(USUAL_FEEL).findIndex((spot) => distance(spot, racked.balls[ball]) < 1),
    );
    expect(places.sort((a, b) => a - b)).toEqual([4, 7, 8, 12]);
  });

  test("the cue ball must be behind the head string", () => {
    const from = (x) => attempt(racked, { type: "shoot", vector: [1, 0], from: [x, 300] });
    expect([from(500).ok, from(501).error.code]).toEqual([true, "poker-pool/bad-spot"]);
  });

  test.each([
    [
      "a scratch",
      [
        [3, 0],
        [0, 1],
      ],
      9,
      { shooter: 1, misses: [1, 0], inHand: "anywhere", phase: "shot" },
    ],
    ["a pot", [[3, 0]], 0, { shooter: 0, misses: [0, 0], phase: "shot" }],
    ["four rails", [], 4, { shooter: 1, misses: [0, 0], phase: "shot" }],
    ["three rails", [], 3, { shooter: 1, misses: [0, 0], phase: "illegalBreak" }],
  ])("%s", (_, pots, railed, expected) => {
    const state = shot(racked, pots, railed);
    expect(state).toMatchObject({ ...expected, hands: [[], []], pockets: Array(6).fill("open") });
    expect(onTable(state)).toBe(16);
  });

  test("after an illegal break the opponent plays on, or breaks", () => {
    const illegal = shot(racked);
    expect(make(illegal, { type: "accept" })).toMatchObject({
      shooter: 1,
      phase: "shot",
      balls: illegal.balls,
    });
    expect(make(illegal, { type: "rerack" })).toMatchObject({
      shooter: 1,
      phase: "break",
      inHand: "behindString",
    });
  });
});

describe("pots", () => {
  test.each([
    ["a rank ball in a suit pocket", racing, [12, 1], ["QH"]],
    ["a card that the opponent holds", holding("", "QH"), [12, 1], ["QH"]],
    ["a card that the shooter holds", holding("QH"), [12, 1], ["QH"]],
    ["a rank ball in a wild pocket", racing, [12, 4], []],
    ["a wild ball in a suit pocket", racing, [14, 1], []],
    ["a wild ball while mapping", mapping, [14, 1], []],
    ["a suit pocket while mapping", mapping, [1, 0], ["AS"]],
  ])("%s", (_, before, pot, hand) => {
    const state = shot(before, [pot]);
    expect([state.hands[0], onTable(state)]).toEqual([hand, 16]);
    expect(state.shooter).toBe(hand.length > before.hands[0].length ? 0 : 1);
  });

  test("a wild ball in a wild pocket is any card not held, and is gone for good", () => {
    const asked = shot(holding("AS"), [[15, 5]]);
    expect(attempt(asked, { type: "wild", card: "AS" }).error.code).toBe("poker-pool/card-held");
    const state = make(asked, { type: "wild", card: "AH" });
    expect([state.hands[0], state.balls[15]]).toEqual([["AS", "AH"], null]);
  });

  test("an open pocket takes a suit that is not yet placed, and a later ball there uses it", () => {
    const asked = shot(mapping, [
      [5, 2],
      [6, 2],
    ]);
    expect(attempt(asked, { type: "suit", suit: "S" }).error.code).toBe("poker-pool/suit-taken");
    expect(make(asked, { type: "suit", suit: "D" })).toMatchObject({
      hands: [["5D", "6D"], []],
      phase: "shot",
    });
  });

  test("the fourth suit turns the rest wild, but not for the same shot", () => {
    const state = shot({ ...mapping, pockets: ["S", "H", "D", "open", "open", "open"] }, [
      [5, 4],
      [14, 3],
      [6, 5],
    ]);
    expect(state).toMatchObject({
      pockets: ["S", "H", "D", "wild", "C", "wild"],
      racing: true,
      hands: [["5C"], []],
    });
    expect(onTable(state)).toBe(16);
  });
});

describe("resolving a shot", () => {
  test("a scratch overrides every pot, also in a turn that has scored", () => {
    const state = shot({ ...mapping, turn: "scoring" }, [
      [5, 0],
      [6, 2],
      [0, 3],
    ]);
    expect(state).toMatchObject({
      hands: [[], []],
      pockets: mapping.pockets,
      misses: [1, 0],
      shooter: 1,
      inHand: "anywhere",
    });
  });

  test("a sixth card is discarded before the next pot is taken", () => {
    const asked = shot(holding("2S 3S 4S 5S 9H"), [
      [6, 0],
      [9, 1],
    ]);
    expect([asked.phase, asked.hands[0].length]).toEqual(["discard", 6]);
    const again = make(asked, { type: "discard", card: "9H" });
    expect(again).toMatchObject({ phase: "discard", hands: [cards("2S 3S 4S 5S 6S 9H"), []] });
    expect(make(again, { type: "discard", card: "9H" })).toMatchObject({
      phase: "shot",
      resolving: null,
    });
  });

  test("a card clears the misses, an invalid pot beside it does no harm, and the turn may end", () => {
    const state = shot({ ...racing, misses: [2, 1] }, [
      [14, 0],
      [2, 0],
    ]);
    expect(state).toMatchObject({ misses: [0, 1], shooter: 0 });
    expect(make(state, { type: "endTurn" }).shooter).toBe(1);
    expect(shot(state)).toMatchObject({ misses: [0, 1], shooter: 1 });
    expect(attempt(racing, { type: "endTurn" }).error.code).toBe("poker-pool/must-shoot");
  });

  test("three misses in a row lose, before any showdown", () => {
    const state = { ...holding("AS AH AD AC"), misses: [2, 0], stand: { seat: 1, turnsLeft: 1 } };
    expect(shot(state).ending).toEqual({ winner: 1, by: "misses" });
  });

  test("a ball comes back to a free spot, or else as near the foot spot as it can", () => {
    expect(returnSpot(RETURN_SPOTS.slice(1), seeded(1), USUAL_FEEL)).toEqual([500, 150]);
    expect(returnSpot(RETURN_SPOTS, seeded(1), USUAL_FEEL)).toEqual([1500, 500]);
    expect(
      distance(returnSpot([...RETURN_SPOTS, FOOT_SPOT], seeded(1), USUAL_FEEL), FOOT_SPOT),
    ).toBeCloseTo(82.5, 1);
  });
});

describe("the showdown", () => {
  const five = "2S 2H 5D 8C KS";

  test("comes when both hold five", () => {
    expect(shot(holding("3S 3H 5D 8C", five), [[9, 0]]).ending).toEqual({ winner: 0, by: "hand" });
  });

  test("comes after the third turn that follows a Stand", () => {
    let state = make(holding(five), { type: "stand" });
    for (const [turnsLeft, ball] of [
      [3, 1],
      [2, 3],
      [1, 4],
    ]) {
      expect(state).toMatchObject({ shooter: 1, stand: { seat: 0, turnsLeft }, ending: null });
      state = make(shot(state, [[ball, 0]]), { type: "endTurn" });
    }
    expect(state.ending).toEqual({ winner: 0, by: "hand" });
  });

  test("a Stand needs five cards and a fresh turn", () => {
    for (const state of [holding("2S 2H 5D 8C"), { ...holding(five), turn: "scoring" }])
      expect(attempt(state, { type: "stand" }).error.code).toBe("poker-pool/cannot-stand");
  });

  test("a tie goes to whoever Stood, or else to the shooter", () => {
    const level = holding("2D 2C 5S 8H", five);
    expect(shot(level, [[13, 1]]).ending).toEqual({ winner: 0, by: "tieShot" });
    expect(shot({ ...level, stand: { seat: 1, turnsLeft: 2 } }, [[13, 1]]).ending).toEqual({
      winner: 1,
      by: "tieStood",
    });
  });
});

test.each([
  ["q 3 60", 12, 2],
  [" 10, 6, 60% ", 10, 5],
  ["T 1 60", 10, 0],
  ["w2 2 60", 15, 1],
])("%j names a ball, a pocket and a power", (input, ball, pocket) => {
  const { call, vector } = parseShot(input, racing);
  expect(call).toEqual({ ball, pocket });
  expect(Math.hypot(...vector)).toBeCloseTo(0.6);
});
