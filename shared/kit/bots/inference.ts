/** What the bids and the cards played say of the hidden hands, beyond the voids. */
import type { Seat } from "#shared/games/game.ts";
import type { Bidding } from "../bidding.ts";
import type { Misfit } from "./guess.ts";
import { type Holdings, lengthOf, read, under, WHOLE_SUIT } from "./holdings.ts";
import { Position } from "./position.ts";
import { over } from "./trumps.ts";

/** What the seat that is due wants of the open trick, where that is clear. */
export type Aim = "win" | "lose" | null;

/** People bid oddly and play false cards, so neither rules a hand out. */
const WILDEST_BID = 8;
const FALSE_CARD = 1.3;

/** The cards of a suit that would beat the trick so far. */
function beating({ top, trumps }: Position, suit: number): number {
  if (suit === top >> 4) return over(WHOLE_SUIT, top & 15);
  return suit === trumps ? WHOLE_SUIT : 0;
}

/** The cards of one suit that a seat with this aim would sooner have played than `code`. */
function preferred(before: Position, code: number, aim: Aim): [suit: number, cards: number] {
  const { led, trumps, place, seats } = before;
  const [follows, wins, winners] = [code >> 4 === led, before.beats(code), beating(before, led)];
  if (aim === "lose" && follows) return [led, wins ? ~winners : over(~winners, code & 15)];
  if (aim !== "win" || wins) return [led, 0];
  if (!follows) return [trumps, beating(before, trumps)];
  return [led, under(WHOLE_SUIT, code & 15) | (place >= seats - 2 ? winners : 0)];
}

/** The cards that each seat would have played by now, if it held them. */
function deniedCards(start: Position, aimOf: (before: Position) => Aim): Holdings {
  const denied = new Int32Array(start.hands.length);
  const replay = new Position(start.seats);
  replay.trumps = start.trumps;
  replay.due = read(start.players, 0);
  for (const code of start.played.subarray(0, start.count)) {
    if (replay.place > 0) {
      const [suit, cards] = preferred(replay, code, aimOf(replay));
      denied[replay.due * 4 + suit] = read(denied, replay.due * 4 + suit) | cards;
    }
    replay.play(code);
  }
  return denied;
}

/** A guess should give each seat no card that it has denied, and a hand as dealt that is no `misbid`. */
export function misfitOf(
  { bids }: Bidding,
  start: Position,
  aimOf: (before: Position) => Aim,
  misbid: (dealt: Holdings, bid: number, seat: Seat) => number,
): Misfit {
  const denied = deniedCards(start, aimOf);
  const dealt = new Int32Array(4);
  return (seat, hands, gone) => {
    const bid = bids[seat] ?? null;
    if (bid === null) return 0;
    let falseCards = 0;
    for (let suit = 0; suit < 4; suit++) {
      const holding = hands[seat * 4 + suit] ?? 0;
      const belied = holding & (denied[seat * 4 + suit] ?? 0);
      dealt[suit] = holding | (gone[seat * 4 + suit] ?? 0);
      if (belied) falseCards += lengthOf(belied);
    }
    return Math.min(WILDEST_BID, misbid(dealt, bid, seat)) + FALSE_CARD * falseCards;
  };
}
