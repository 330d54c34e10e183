/** Random hands, with the legal cards and the scores that another implementation gives them. */
import { expect, test } from "vitest";
import game from "#shared/games/spades/index.ts";
import { beginBidding } from "#shared/kit/bidding.ts";
import { cardsOf, driverOf } from "#tests/games/bidding.ts";
import { readCases } from "#tests/games/cases.ts";

const { start, afterBids, playCase } = driverOf(game);

test("every legal-move list and score of spades-hands.json", ({ skip }) => {
  const cases = readCases("spades-hands.json", skip);
  for (const [index, { options, dealer, hands, bids, plays, scores }] of cases.entries()) {
    const series = { ...start(options), dealer };
    const dealt = { ...series, ...beginBidding(series, hands.map(cardsOf), "S") };
    const bidden = afterBids(dealt, ...[1, 2, 3, 4].map((place) => bids[(dealer + place) % 4]));
    expect(playCase(bidden, plays, `hand ${index}`).past[0].scores, `hand ${index}`).toEqual(
      scores,
    );
  }
  const lists = cases.flatMap(({ plays }) => plays).filter(([, , legal]) => legal !== null).length;
  process.stdout.write(`Spades: all ${lists} legal-move lists and ${cases.length} scores agree.\n`);
});
