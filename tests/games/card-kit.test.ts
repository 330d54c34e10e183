import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { DECK, suitOf } from "#shared/cards/cards.ts";
import { parseCards } from "#shared/cards/typed.ts";
import { defineGame } from "#shared/games/define.ts";
import { plainWords } from "#shared/games/plain-words.ts";
import { playOut } from "#shared/games/playout.ts";
import { guessDeals } from "#shared/kit/bots/guess.ts";
import { CARDS, codeOf, holds } from "#shared/kit/bots/holdings.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { distinct } from "#shared/kit/bots/sampling.ts";
import { dealHands, heightOf, without } from "#shared/kit/hands.ts";
import { inRounds, leadersOf, roundView, totalsOf } from "#shared/kit/rounds.ts";
import { trickMoves } from "#shared/kit/trick-moves.ts";
import { following, trickCounts, trickView, winnerOf } from "#shared/kit/tricks.ts";
import { range } from "#shared/lists.ts";
import { seeded, shuffle } from "#shared/random/random.ts";
import { randomGame } from "./kits.ts";

const cardsOf = (text) => text.split(" ").filter(Boolean);
const tricks = trickMoves();

/** Only rules and a view: two rounds of tricks, with spades as trumps. */
const whist = defineGame({
  title: "Whist",
  seating: { min: 2, max: 7, usual: 4 },
  options: v.object({}),
  move: v.any(),
  ...inRounds({
    deal: (series, random) => ({
      ...series,
      phase: "play",
      due: [series.dealer],
      hands: dealHands(shuffle(DECK, random), series.seats, Math.floor(51 / series.seats)),
      leader: series.dealer,
      trumps: "S",
      played: [],
    }),
    play: tricks.play,
    score: (state) => ({ scores: trickCounts(state) }),
    winners: (series) => (series.past.length === 2 ? leadersOf(totalsOf(series), "high") : null),
    view: (state, viewer) => ({ ...roundView(state, viewer), ...trickView(state) }),
    legalMoves: (view) => tricks.legalMoves(view.hand, view),
  }),
});

const gamesOf = (seats, count) =>
  range(count).flatMap((seed) => randomGame(whist, { options: {}, seats, seed }));

describe("a game with only rules and a view", () => {
  test.each([2, 3, 7])("is played to its end by plain bots at %i seats", (seats) => {
    const bots = Array(seats).fill(whist.bots.hard);
    const { outcome } = playOut(whist, { options: {}, bots, deals: seeded(1), choices: seeded(2) });
    expect(outcome.scores.reduce((a, b) => a + b)).toBe(2 * Math.floor(51 / seats));
  });

  test("has plain words", () => {
    expect(plainWords.move({ type: "play", card: "QS" })).toBe("play QS");
    expect(plainWords.event({ type: "won", seat: 1, trick: 3 }, ["Ann", "Bo"])).toBe("Bo: won 3");
    expect(plainWords.table({ hand: ["QS", "2C"], trumps: null })[0].lines).toEqual([
      "hand: QS 2C",
      "trumps: –",
    ]);
  });
});

test("a game's own ranking can make a jack the highest trump", () => {
  const bower = {
    suitOf: (card) => (card === "JC" ? "S" : suitOf(card)),
    heightOf: (card) => (card === "JC" ? 12 : heightOf(card) - 1),
  };
  const play = { seats: 3, leader: 2, trumps: "S", played: ["AS"] };
  expect(following(cardsOf("JC AC"), play, bower)).toEqual(["JC"]);
  expect(winnerOf({ leader: 2, cards: cardsOf("AS JC KS") }, play, bower)).toBe(0);
});

describe("the rest are mine", () => {
  test.each([
    ["AH KH", "", null, true],
    ["AH QH", "", null, false],
    ["AH KH", "", "S", false],
    ["AH 2H", "KH QH JH TH 9H 8H 7H 6H 5H 4H", null, true],
    ["AH AS", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2C", "S", true],
    ["AH AS", "KS QS JS TS 9S 8S 7S 6S 5S 4S", "S", false],
    ["AH KH", "2H", null, false],
  ])("holding %s after [%s] with trumps %s: %s", (hand, played, trumps, certain) => {
    const moves = tricks.legalMoves(cardsOf(hand), {
      seats: 2,
      leader: 0,
      trumps,
      played: cardsOf(played),
    });
    expect(moves.some(({ type }) => type === "claim")).toBe(certain);
  });

  test("always takes every remaining trick", () => {
    const claims = [2, 4, 7]
      .flatMap((seats) => gamesOf(seats, 40))
      .filter(({ move }) => move.type === "claim");
    expect(claims.length).toBeGreaterThan(0);
    for (const { before, seat, after } of claims)
      expect(trickCounts(after)[seat] - trickCounts(before)[seat]).toBe(before.hands[seat].length);
  });
});

describe("the sampling bot", () => {
  const plays = [3, 7]
    .flatMap((seats) => gamesOf(seats, 2))
    .filter(({ move }) => move.type === "play");

  test("its position follows the rules' own", () => {
    for (const { before, seat, move, after } of plays) {
      const position = Position.of(before, seat, before.hands[seat]);
      position.play(codeOf(move.card));
      expect([...position.tricks.slice(0, before.seats)]).toEqual(trickCounts(after));
      if (after.phase === "play") expect([position.due]).toEqual(after.due);
    }
  });

  test("a guess keeps the viewer's hand, each hand's size, and each void that has been shown", () => {
    for (const { before, seat } of plays) {
      const start = Position.of(before, seat, before.hands[seat]);
      const guess = guessDeals(start, seeded(1))();
      const hands = before.hands.map((_, each) =>
        CARDS.filter((card) => holds(guess, each, codeOf(card))),
      );
      expect(hands[seat].sort()).toEqual(before.hands[seat].toSorted());
      expect(hands.map(({ length }) => length)).toEqual(before.hands.map(({ length }) => length));
      const revokes = hands.flatMap((hand, each) =>
        hand.filter((card) => (start.voids[each] >> (codeOf(card) >> 4)) & 1),
      );
      expect(revokes).toEqual([]);
    }
  });

  test("touching cards count once, and the end of a suit touches nothing", () => {
    expect(distinct(cardsOf("KC QC 2C AD"), () => false)).toEqual(cardsOf("QC 2C AD"));
  });
});

test("one copy of a card is taken from two decks", () => {
  expect(without(cardsOf("8S 2H 8S"), "8S")).toEqual(cardsOf("2H 8S"));
});

test.each([
  ["qs 10h,2C", ["QS", "TH", "2C"]],
  ["ASKSQS", ["AS", "KS", "QS"]],
  ["QS 1H", null],
  ["table", null],
])("typed cards %j", (typed, cards) => {
  expect(parseCards(typed)).toEqual(cards);
});
