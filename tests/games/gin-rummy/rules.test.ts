import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { DECK } from "#shared/cards/cards.ts";
import { eventsFor } from "#shared/games/events.ts";
import { Deadwood, holdingsOf } from "#shared/games/gin-rummy/bots/deadwood.ts";
import { Reading } from "#shared/games/gin-rummy/bots/reading.ts";
import { MODEL } from "#shared/games/gin-rummy/bots/weights.ts";
import game from "#shared/games/gin-rummy/index.ts";
import { deadwoodOf } from "#shared/games/gin-rummy/melds.ts";
import { without } from "#shared/kit/hands.ts";
import { range } from "#shared/lists.ts";
import { seeded, shuffle } from "#shared/random/random.ts";

const cardsOf = (list) => list.split(" ");
const start = (options = {}) => game.setup(v.parse(game.options, options), 2, seeded(1));
const attempt = (state, move) => game.play(state, state.due[0], move, seeded(1));
const refusal = (state, move) => attempt(state, move).error?.code;
const after = (state, ...moves) => moves.reduce((now, move) => attempt(now, move).state, state);
const [DRAW, TAKE, PASS] = ["draw", "take", "pass"].map((type) => ({ type }));
const typesOf = (state) => [
  ...new Set(game.legalMoves(game.view(state, state.due[0])).map(({ type }) => type)),
];

/** Seat 0 has drawn, and holds eleven. */
const holding = (own, other, options = {}, upturned = "8D") => ({
  ...start(options),
  phase: "discard",
  due: [0],
  hands: [cardsOf(own), cardsOf(other)],
  discards: [upturned],
});
const MELDED = "3S 4S 5S 9H 9C 9D JC QC KC";
const KNOCK = { type: "knock", card: "KH" };

describe("a turn", () => {
  test("the non-dealer and then the dealer may take the upturned card, or the non-dealer draws", () => {
    const dealt = start();
    expect([dealt.dealer, dealt.due, typesOf(dealt)]).toEqual([0, [1], ["take", "pass"]]);
    expect(refusal(dealt, DRAW)).toBe("gin-rummy/take-or-pass");
    expect(after(dealt, PASS, TAKE).hands[0]).toContain(dealt.discards[0]);
    const passed = after(dealt, PASS, PASS);
    expect([passed.due, typesOf(passed)]).toEqual([[1], ["draw"]]);
    expect(refusal(passed, TAKE)).toBe("gin-rummy/must-draw");
  });

  test("a card that was taken cannot go straight back, but one that was drawn can", () => {
    const dealt = start();
    const back = { type: "discard", card: dealt.discards[0] };
    expect(refusal(after(dealt, TAKE), back)).toBe("gin-rummy/just-taken");
    const drawn = after(dealt, PASS, PASS, DRAW);
    expect(after(drawn, { type: "discard", card: dealt.stock[0] }).due).toEqual([0]);
  });

  test("only the drawer is told the card", () => {
    const passed = after(start(), PASS, PASS);
    const { events } = attempt(passed, DRAW);
    expect(eventsFor(events, 1)).toEqual([{ type: "drew", seat: 1, card: passed.stock[0] }]);
    expect(eventsFor(events, 0)).toEqual([{ type: "drew", seat: 1 }]);
  });

  test.each([
    ["29 draws, which leave two in the stock", 29, [PASS, PASS], DRAW],
    ["20 takes in a row", 20, [], TAKE],
  ])("a hand is void after %s", (_, turns, opening, move) => {
    let state = after(start(), ...opening);
    for (const _ of range(turns)) {
      expect(state.past).toEqual([]);
      state = after(state, move);
      const [card] = without(state.hands[state.due[0]], state.drawn);
      state = after(state, { type: "discard", card });
    }
    expect(state.past).toEqual([{ scores: [0, 0], by: "void" }]);
    expect(game.view(state, null).knock).toBeNull();
  });
});

describe("a knock", () => {
  test.each([
    // 6S, 7S and 9S are laid off, which leaves 4 + 8 + 10 + 10.
    ["knock", "2D", "6S 7S 9S AH 2H 3H 8C 4D QD JH", [30, 0]],
    ["gin", "6S", "2S 7S 9S AH 2H 3H 8C 4D QD JH", [75, 0]],
    ["undercut", "4D", "6S 7S 9S AH 2H 3H TD JD QD 4C", [0, 25]],
    ["undercut", "TH", "6S 7S 9S AH 2H 3H TD JD QD 4C", [0, 31]],
  ])("is scored as %s with %s against %s", (by, card, other, scores) => {
    expect(after(holding(`${MELDED} ${card} KH`, other), KNOCK).past).toEqual([{ scores, by }]);
  });

  test("of two arrangements with equal deadwood, the knocker gets the one with fewer lay-offs", () => {
    // As three runs the 5s could be laid off. As three sets, nothing of this hand can.
    const state = holding("2S 3S 4S 2H 3H 4H 2D 3D 4D AC KH", "5S 5H 7C 8C 9C JS JH JD 7D 9S");
    expect(after(state, KNOCK).past[0].scores).toEqual([25, 0]);
  });

  test("needs 10 or less, or in Oklahoma the upturned card's count, and gin under an ace", () => {
    const knocking = (hand, options, upturned) =>
      refusal(holding(`${hand} KH`, "AH", options, upturned), KNOCK) === undefined;
    expect(knocking("3S 4S 5S 6S 9H 9C 9D 9S 5D 6H")).toBe(false);
    expect(knocking(`${MELDED} 7H`, { oklahoma: true }, "7D")).toBe(true);
    expect(knocking(`${MELDED} 7H`, { oklahoma: true }, "6D")).toBe(false);
    expect(knocking(`${MELDED} AS`, { oklahoma: true }, "AD")).toBe(false);
    expect(knocking(`${MELDED} 2S`, { oklahoma: true }, "AD")).toBe(true);
  });

  test("big gin scores 31, and only as an option", () => {
    const hands = [`${MELDED} 2S 6S`, "7S 9S AH 2H 3H TD JD QD 4C 5C"];
    expect(typesOf(holding(...hands))).toEqual(["knock", "discard"]);
    const state = holding(...hands, { bigGin: true });
    expect(game.bots.hard(game.view(state, 0), seeded(1))).toEqual({ type: "bigGin" });
    expect(after(state, { type: "bigGin" }).past).toEqual([{ scores: [56, 0], by: "bigGin" }]);
  });

  test("the first to the target wins", () => {
    const hands = [`${MELDED} 6S KH`, "2S 7S 9S AH 2H 3H 8C 4D QD JH"];
    expect(game.outcome(after(holding(...hands), KNOCK))).toBeNull();
    const ended = after(holding(...hands, { target: 50 }), KNOCK);
    expect(game.outcome(ended)).toEqual({ winners: [0], scores: [75, 0] });
  });
});

test("the bots' count on bits agrees with the table's, before and after the best discard", () => {
  const [random, deadwood] = [seeded(3), new Deadwood()];
  // Few ranks make hands in which sets and runs cross.
  const crowded = DECK.filter((card) => "789TJ".includes(card[0]));
  for (const run of range(400)) {
    const hand = shuffle(run % 2 ? DECK : crowded, random).slice(0, 11);
    const least = Math.min(...hand.map((card) => deadwoodOf(without(hand, card))));
    expect(deadwood.of(holdingsOf(hand))).toBe(deadwoodOf(hand));
    expect(deadwood.of(holdingsOf(hand), true)).toBe(least);
  }
});

describe("reading the other player", () => {
  const readingOf = (changes) => new Reading({ ...game.view(start(), 0), ...changes }, MODEL.clues);

  test("only their own gins and undercuts make them seem patient", () => {
    const patience = (by, scores) => readingOf({ past: [{ by, scores }] }).patience;
    expect([patience("gin", [0, 40]), patience("undercut", [0, 27])]).toEqual([1, 1]);
    expect([patience("knock", [0, 9]), patience("gin", [40, 0])]).toEqual([0.25, 0.25]);
  });

  test("their lowest discards are remembered past later, higher ones", () => {
    const discards = cardsOf("2C 6D AH 4S 2H KC");
    expect(readingOf({ hand: [], opener: 1, discards })).toMatchObject({
      lowest: 4,
      nextLowest: 6,
      last: 10,
    });
  });
});
