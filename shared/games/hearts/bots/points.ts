/** What cards and hands are worth, in the form that the bots play in. */
import { DECK } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { codeOf, holds, read, WHOLE_SUIT } from "#shared/kit/bots/holdings.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { receiverOf } from "../rules.ts";
import { JACK_OF_DIAMONDS, MOON, penaltyOf } from "../scoring.ts";
import type { Options, View } from "../types.ts";

export const [TWO, JACK, QUEEN] = [codeOf("2C"), codeOf("JD"), codeOf("QS")];

/** The hearts and the queen, by suit. */
export const SCORING = Int32Array.of(0, 0, WHOLE_SUIT, 1 << (QUEEN & 15));

/** A holding less one card, unless that would leave nothing. */
export const sparing = (holding: number, suit: number, code: number): number =>
  (suit === code >> 4 && holding & ~(1 << (code & 15))) || holding;

const PENALTIES = new Int32Array(64);
for (const card of DECK) PENALTIES[codeOf(card)] = penaltyOf(card);
const WITH_JACK = PENALTIES.with(JACK, JACK_OF_DIAMONDS);

export const worthOf = ({ jackOfDiamonds }: Pick<Options, "jackOfDiamonds">): Int32Array =>
  jackOfDiamonds ? WITH_JACK : PENALTIES;

/** All that the viewer knows, when it is their turn to pass or to play. */
export function positionOf(view: View): Position {
  const seat = view.seat ?? 0;
  const position = Position.of(view, seat, view.hand, worthOf(view.options));
  position.give(receiverOf(seat, view), view.passed);
  position.due = seat;
  return position;
}

/** The points that a seat has taken, but for the jack of diamonds. */
export function penaltiesOf(position: Position, seat: Seat): number {
  const { points, worth, live, played, winners, count } = position;
  const prize = read(worth, JACK);
  if (prize === 0 || holds(live, 0, JACK)) return read(points, seat);
  const trick = played.indexOf(JACK) >> 2;
  return read(points, seat) - (trick < count >> 2 && winners[trick] === seat ? prize : 0);
}

/** The points that the others have taken on average, less the seat's own. */
export function leadOf(position: Position, seat: Seat): number {
  let lead = 0;
  for (let each = 0; each < 4; each++) {
    // A moon gives the others 26 and takes 26 from the shooter, which leaves them 52 apart.
    const points =
      read(position.points, each) - (penaltiesOf(position, each) === MOON ? 2 * MOON : 0);
    lead += each === seat ? -points : points / 3;
  }
  return lead;
}
