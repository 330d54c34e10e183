import * as v from "valibot";
import { expect, test } from "vitest";
import game from "#shared/games/crazy-eights/index.ts";
import { eventsFor } from "#shared/games/events.ts";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";

const cardsOf = (list) => (list ? list.split(" ") : []);
const deal = (seats, options = {}, seed = 1) =>
  game.setup(v.parse(game.options, options), seats, seeded(seed));
const attempt = (state, move) => game.play(state, state.due[0], move, seeded(1));
const refusal = (state, move) => attempt(state, move).error?.code;
const after = (state, ...moves) => moves.reduce((now, move) => attempt(now, move).state, state);
const play = (card, suit?) => ({ type: "play", card, ...(suit && { suit }) });
const [DRAW, PASS] = [{ type: "draw" }, { type: "pass" }];
const movesOf = (state) => game.legalMoves(game.view(state, state.due[0]));

/** Seat 0 is to play on the 5 of hearts. */
const table = (hands, options = {}, stock = "3C 4C 6H 7C 9C") => ({
  ...deal(hands.length, options),
  due: [0],
  hands: hands.map(cardsOf),
  pile: ["5H"],
  suit: "H",
  stock: cardsOf(stock),
});

test.each([
  [2, 7, 52],
  [5, 5, 52],
  [6, 5, 104],
])("%i players get %i cards of %i, and the pile starts on a plain card", (seats, size, pack) => {
  for (const seed of range(40)) {
    const { hands, stock, pile, due } = deal(seats, {}, seed);
    expect(hands.map((hand) => hand.length)).toEqual(range(seats).map(() => size));
    expect(seats * size + stock.length + pile.length).toBe(pack);
    expect(pile.join(" ")).toMatch(/^([82QA]. )*[^82QA].$/);
    expect(due).toEqual([1]);
  }
});

test("a card matches the suit or the rank, and an eight names the suit", () => {
  const state = table(["KH 5S 8C 9D", "9H 4S 8D"]);
  const eights = [..."SHDC"].map((suit) => play("8C", suit));
  expect(movesOf(state)).toEqual([play("KH"), play("5S"), ...eights, DRAW]);
  expect(refusal(state, play("8C"))).toBe("crazy-eights/name-suit");
  expect(refusal(state, play("KH", "S"))).toBe("crazy-eights/name-suit");
  const named = after(state, play("8C", "S"));
  expect(refusal(named, play("9H"))).toBe("crazy-eights/no-match");
  expect(after(named, play("4S")).suit).toBe("S");
});

test("after a draw, which only the drawer sees, that card alone may be played", () => {
  const state = table(["KH 9D", "9H"], {}, "6H 3C");
  expect(refusal(state, PASS)).toBe("crazy-eights/draw-first");
  expect(eventsFor(attempt(state, DRAW).events, 1)).toEqual([{ type: "drew", seat: 0, count: 1 }]);
  expect(movesOf(after(state, DRAW))).toEqual([play("6H"), PASS]);
});

test("with drawUntilPlayable, a draw stops at the first card that fits", () => {
  const state = after(table(["9D", "9H"], { drawUntilPlayable: true }), DRAW);
  expect([state.hands[0].length, movesOf(state)]).toEqual([4, [play("6H"), PASS]]);
});

test("twos stack, and whoever pays draws them all and misses their turn", () => {
  const hands = ["2H 9D", "2S 8C KH", "JS 3D"];
  const owing = after(table(hands), play("2H"));
  expect(movesOf(owing)).toEqual([play("2S"), DRAW]);
  const paid = after(owing, play("2S"), DRAW);
  expect([paid.hands[2].length, paid.due, paid.debt]).toEqual([6, [0], 0]);
  expect(movesOf(after(table(hands, { stacking: false }), play("2H")))).toEqual([DRAW]);
});

test.each([
  ["QH", 4, {}, 2],
  ["AH", 4, {}, 3],
  ["AH", 2, {}, 0],
  ["QH", 4, { specials: false }, 1],
])("after %s among %i with %o, seat %i is due", (card, seats, options, due) => {
  const hands = range(seats).map(() => `${card} 9D`);
  expect(after(table(hands, options), play(card)).due).toEqual([due]);
});

test("a last card's effect is ignored, and the cards left count against their holders", () => {
  const ended = after(table(["2H", "8C KH AS 7D", "TS"], { hands: 1 }), play("2H"));
  expect(game.outcome(ended)).toEqual({ winners: [0], scores: [0, 68, 10] });
});

test("an empty stock is the pile without its top card", () => {
  const state = after({ ...table(["9D", "9S"], {}, ""), pile: cardsOf("3C 4C 5H") }, DRAW);
  expect([state.pile, [state.drawn, ...state.stock].sort()]).toEqual([["5H"], ["3C", "4C"]]);
});

test("with nothing to draw, the hand ends when everyone has passed in a row", () => {
  const state = table(["9D", "3S", "KC"], { hands: 1 }, "");
  expect(after(state, PASS, PASS).due).toEqual([2]);
  expect(game.outcome(after(state, PASS, PASS, PASS))).toEqual({
    winners: [1],
    scores: [9, 3, 10],
  });
});
