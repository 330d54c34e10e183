/** What a club player expects of a partner. Seat 1 leads, and seat 0 deals. */
import { describe, expect, test } from "vitest";
import game from "#shared/games/spades/index.ts";
import { seeded } from "#shared/random/random.ts";
import { cardsOf, driverOf } from "#tests/games/bidding.ts";

const { start, afterBids } = driverOf(game);

describe.each(["normal", "hard"])("%s", (level) => {
  function choice(hand, bids, played = "") {
    const seat = (1 + bids.length + cardsOf(played).length) % 4;
    const view = game.view(afterBids(start(), ...bids), seat);
    return game.bots[level](
      { ...view, due: [seat], hand: cardsOf(hand), played: cardsOf(played) },
      seeded(1),
    );
  }

  test("bids nil on low cards, and its winners on high ones", () => {
    expect(choice("3S 2S 7H 4H 3H 2H 6C 4C 2C 8D 5D 3D 2D", [3, 4]).tricks).toBe(0);
    expect(choice("AS KS QS 5S AH KH 4H AC 7C 3C 8D 5D 2D", []).tricks).toBeOneOf([6, 7]);
  });

  test("overtakes a nil partner who is winning the trick", () => {
    const hand = "9S 5S 3S KH 4H 2H 9C 6C 4C QD 8D 5D 2D";
    expect(choice(hand, [0, 4, 3, 4], "TH 3H").card).toBe("KH");
  });

  test("leaves an opponent's nil to win the trick", () => {
    const hand = "9S 5S 3S KH 4H 2H 9C 6C 4C QD 8D 5D 2D";
    expect(choice(hand, [0, 4, 5, 2], "TH 3H 5H").card).toBeOneOf(["4H", "2H"]);
  });

  test("does not trump its partner's ace", () => {
    const hand = "9S 5S 3S KC 9C 6C 4C 2C QD 8D 5D 3D 2D";
    expect(choice(hand, [4, 3, 3, 3], "AH 3H").card).not.toMatch(/S$/);
  });
});
