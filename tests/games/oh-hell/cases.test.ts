/** Random hands, with the legal bids, legal cards and scores that another implementation gives them. */
import { expect, test } from "vitest";
import { suitOf } from "#shared/cards/cards.ts";
import game from "#shared/games/oh-hell/index.ts";
import { beginBidding, bidOf } from "#shared/kit/bidding.ts";
import { range } from "#shared/lists.ts";
import { cardsOf, driverOf } from "#tests/games/bidding.ts";
import { readCases } from "#tests/games/cases.ts";

const { start, attempt, after, legal, playCase } = driverOf(game);

function deal({ options, dealer, hands, turnedUp }) {
  const begun = start(options, hands.length);
  // The size is set past the schema, since the other program may deal more cards than we offer.
  const series = {
    ...begun,
    dealer,
    options: { ...begun.options, cards: cardsOf(hands[0]).length },
  };
  return { ...series, ...beginBidding(series, hands.map(cardsOf), suitOf(turnedUp)), turnedUp };
}

test("every legal-move list and score of oh-hell-hands.json", ({ skip }) => {
  const cases = readCases("oh-hell-hands.json", skip);
  for (const [index, hand] of cases.entries()) {
    const where = `hand ${index}`;
    let state = deal(hand);
    for (const [seat, bid, bids] of hand.bids) {
      expect(state.due, where).toEqual([seat]);
      expect(legal(state), where).toEqual(bids.map(bidOf));
      expect(
        range(18).filter((tricks) => attempt(state, bidOf(tricks)).ok),
        where,
      ).toEqual(bids);
      state = after(state, bidOf(bid));
    }
    expect(playCase(state, hand.plays, where).past[0].scores, where).toEqual(hand.scores);
  }
  const lists = cases.flatMap(({ bids, plays }) => [...bids, ...plays]).length;
  process.stdout.write(
    `Oh Hell: all ${lists} legal-move lists and ${cases.length} scores agree.\n`,
  );
});
