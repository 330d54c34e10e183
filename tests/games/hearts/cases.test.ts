/** Random hands, with the legal cards and the scores that another implementation gives them. */
import { expect, test } from "vitest";
import { readCases } from "#tests/games/cases.ts";
import { after, attempt, cardsOf, playable, start } from "./hands.ts";

const ROUNDS = { left: 1, right: 2, across: 3, none: 4 };

function deal({ options, pass, hands, passes }) {
  const round = ROUNDS[pass];
  const dealt = {
    ...start({ ...options, passing: pass !== "none" }),
    round,
    hands: hands.map(cardsOf),
  };
  if (pass !== "none")
    return passes.reduce(
      (state, cards, seat) => after(state, { type: "pass", cards: cardsOf(cards) }, seat),
      dealt,
    );
  const leader = dealt.hands.findIndex((hand) => hand.includes("2C"));
  return { ...dealt, leader, due: [leader] };
}

test("every legal-move list and score of hearts-hands.json", ({ skip }) => {
  const hands = readCases("hearts-hands.json", skip);
  let lists = 0;
  for (const [index, hand] of hands.entries()) {
    let state = deal(hand);
    for (const [turn, [seat, card, legal]] of hand.plays.entries()) {
      const where = `hand ${index}, card ${turn}`;
      const accepted = state.hands[seat].filter(
        (each) => attempt(state, { type: "play", card: each }).ok,
      );
      expect(state.due, where).toEqual([seat]);
      expect(playable(state).sort(), where).toEqual(cardsOf(legal).sort());
      expect(accepted.sort(), where).toEqual(cardsOf(legal).sort());
      state = after(state, { type: "play", card });
      lists++;
    }
    expect(state.past[0].scores, `hand ${index}`).toEqual(hand.scores);
  }
  process.stdout.write(`Hearts: all ${lists} legal-move lists and ${hands.length} scores agree.\n`);
});
