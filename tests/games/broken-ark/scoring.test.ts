import { describe, expect, test } from "vitest";
import { DECK } from "#shared/cards/cards.ts";
import { scoreCards } from "#shared/games/broken-ark/card-score.ts";
import { stakesOf } from "#shared/games/broken-ark/detention.ts";
import { endingOf, extrasOf, scoreBoard } from "#shared/games/broken-ark/scoring.ts";
import { playOf } from "#shared/games/broken-ark/tricks.ts";
import { heightOf } from "#shared/kit/hands.ts";
import { tricksOf } from "#shared/kit/tricks.ts";
import { range } from "#shared/lists.ts";
import { seeded, shuffle } from "#shared/random/random.ts";
import { cardsOf } from "./boards.ts";

const OFF = { negation: false, sequence: false, parity: false };
const hearts = (ranks) => [...ranks].map((rank) => `${rank}H`).join(" ");
const down = (card) => ({ card, faceUp: false });
const up = (card) => ({ card, faceUp: true });

/** Orders a deck so that each trick goes to its winner, with the given cards in each seat's tricks. */
function playFor(board, winners, taken) {
  const named = taken.map(cardsOf);
  const random = seeded(1);
  for (;;) {
    const spare = shuffle(
      DECK.filter((card) => !named.flat().includes(card)),
      random,
    );
    const piles = named.map((cards, seat) => {
      const count = 4 * winners.filter((winner) => winner === seat).length;
      return shuffle([...cards, ...spare.splice(0, count - cards.length)], random);
    });
    let played = [];
    for (const winner of winners) {
      const cards = piles[winner].splice(0, 4).sort((a, b) => heightOf(b) - heightOf(a));
      const orders = range(12).map(() => [...played, ...shuffle(cards, random)]);
      played =
        orders.find(
          (order) => tricksOf(playOf({ ...board, played: order })).open.leader === winner,
        ) ?? [];
    }
    if (played.length === 52) return played;
  }
}

const run = (...counts) => counts.flatMap((count, seat) => Array(count).fill(seat));

describe("the rulebook's worked examples", () => {
  test.each([
    {
      name: "1: game in spades, and the ten of clubs alone",
      contract: { level: 4, strain: "S", doubled: 0, declarer: 2 },
      vulnerable: "none",
      winners: run(5, 1, 5, 2),
      taken: [`JD ${hearts("56789T")}`, "QS", `TC ${hearts("234")}`, hearts("JQKA")],
      cards: [40, -100, 50, -90],
      totals: [510, -190],
    },
    {
      name: "2: a doubled contract fails, with two detentions",
      contract: { level: 3, strain: "N", doubled: 1, declarer: 0 },
      vulnerable: "NS",
      detentions: [up("QS"), down("AH")],
      winners: run(4, 3, 3, 3),
      taken: [hearts("KQ"), "QS TC JH", "JD AH", hearts("23456789T")],
      cards: [-140, -880, 100, -120],
      totals: [-540, -1000],
    },
    {
      name: "3: redoubled with an overtrick",
      contract: { level: 2, strain: "H", doubled: 2, declarer: 1 },
      vulnerable: "EW",
      detentions: [down("JD"), up("TC")],
      winners: run(2, 5, 2, 4),
      taken: ["QS", hearts("23456789TJQKA"), "", "JD TC"],
      cards: [-100, -150, 0, 1600],
      totals: [-100, 2690],
    },
    {
      name: "4: passed out",
      contract: null,
      vulnerable: "both",
      detentions: [down("TC"), up("AH")],
      winners: run(3, 3, 4, 3),
      taken: ["TC AH", "QS JD", hearts("23456789T"), hearts("JQK")],
      cards: [0, 0, -240, -360],
      totals: [-240, -360],
    },
    {
      name: "5: a slam that takes all sixteen score cards",
      contract: { level: 7, strain: "C", doubled: 0, declarer: 3 },
      vulnerable: "none",
      detentions: [up("QS")],
      winners: run(0, 0, 0, 13),
      taken: ["", "", "", `QS JD TC ${hearts("23456789TJQKA")}`],
      cards: [0, 0, 0, -900],
      totals: [0, 540],
    },
    {
      name: "6: every option",
      contract: { level: 1, strain: "N", doubled: 0, declarer: 2 },
      vulnerable: "NS",
      options: { negation: true, sequence: true, parity: true },
      winners: run(3, 2, 4, 4),
      taken: ["QS 5C 5D", "TC", `JD ${hearts("234567")}`, hearts("89TJQKA")],
      cards: [100, 50, 70, -120],
      totals: [560, 15],
    },
  ])(
    "$name",
    ({ contract, vulnerable, detentions = [], options = OFF, winners, taken, cards, totals }) => {
      const board = { dealer: 0, contract, vulnerable, detentions };
      const score = scoreBoard({ ...board, played: playFor(board, winners, taken) }, options);
      expect(score.cards.map((each) => each.score)).toEqual(cards);
      expect(score.totals).toEqual(totals);
    },
  );
});

test.each([
  ["5C QS", -100],
  ["5C 5D TC", -50],
  ["5C 5D", 0],
])("with negation, %s scores %i", (taken, score) => {
  expect(scoreCards(cardsOf(taken), stakesOf([]), true).score).toBe(score);
});

test("no tricks is an even number, worth nothing", () => {
  expect(extrasOf(run(13), 1, { sequence: true, parity: true })).toEqual({
    sequence: 0,
    parity: 0,
  });
});

const past = (level, tricks, totals) => [
  { contract: { level, strain: "S", doubled: 0, declarer: 1 }, tricks, totals },
];

test.each([
  ["a slam wins whatever the totals", past(7, 13, [6000, 0]), 16, { by: "slam", team: 1 }],
  ["a failed slam ends nothing", past(7, 12, [0, -50]), 16, null],
  ["level 6 ends nothing", past(6, 13, [0, 1010]), 16, null],
  ["a lead of 5,000 is a blowout", past(1, 7, [2500, -2500]), 16, { by: "blowout", team: 0 }],
  ["a lead of 4,990 is not", past(1, 7, [2490, -2500]), 16, null],
  [
    "the last board goes to the higher total",
    past(1, 7, [-20, -10]),
    1,
    { by: "lastBoard", team: 1 },
  ],
  ["equal totals are a draw", past(1, 7, [5, 5]), 1, { by: "lastBoard", team: null }],
])("%s", (_, boards, length, ending) => {
  expect(endingOf(boards, length)).toEqual(ending);
});
