/** What the calls and detentions that a viewer has seen say of the hidden hands. */

import type { Seat } from "#shared/games/game.ts";
import { IMPOSSIBLE, type Misfit } from "#shared/kit/bots/guess.ts";
import { codeOf, type Holdings, holds, lengthOf, read } from "#shared/kit/bots/holdings.ts";
import { Position } from "#shared/kit/bots/position.ts";
import { at } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import type { Contract } from "../../auction.ts";
import { DETAINABLE, STAKE, type Stakes, stakesOf } from "../../detention.ts";
import { SEATS } from "../../seats.ts";
import { playOf } from "../../tricks.ts";
import type { View } from "../../types.ts";
import { pointsOf } from "../points.ts";
import { readAuction } from "../promises.ts";

/** The board under a contract, with the viewer's hand and the cards that others detained face up. */
export function positionOf(view: View, seat: Seat, contract: Contract | null): Position {
  const position = Position.of(playOf({ ...view, contract }), seat, view.hand);
  for (const { card, seat: owner } of view.detentions) if (card) position.give(owner, [card]);
  return position;
}

/** The cards that a face-down detention could be. */
const suspectsIn = ({ hand, played, detentions }: View) =>
  DETAINABLE.filter(
    (card) =>
      !hand.includes(card) &&
      !played.includes(card) &&
      !detentions.some((each) => each.card === card),
  );

/** How many cards each seat has detained that the viewer cannot name. */
const maskedIn = ({ detentions }: View): number[] =>
  SEATS.map((each) => detentions.filter(({ card, seat }) => !card && seat === each).length);

/** 1 for each point that a call did not promise, and 3 for each card short in a suit that was bid. */
export function misfitOf(view: View): Misfit {
  const suspects = suspectsIn(view).map(codeOf);
  const masked = maskedIn(view);
  const promised = readAuction(view);
  return (seat, hands, gone) => {
    const { least, most, lengths } = at(promised, seat);
    let points = 0;
    let wrong = 0;
    for (let suit = 0; suit < 4; suit++) {
      const dealt = read(hands, seat * 4 + suit) | read(gone, seat * 4 + suit);
      points += pointsOf(dealt);
      wrong += 3 * Math.max(0, (lengths[suit] ?? 0) - lengthOf(dealt));
    }
    let owed = masked[seat] ?? 0;
    if (owed > 0) for (const code of suspects) owed -= Number(holds(hands, seat, code));
    return wrong + Math.max(0, least - points, points - most) + IMPOSSIBLE * Math.max(0, owed);
  };
}

/** Names the face-down detentions, from the cards that their owners hold in a guessed deal. */
export function guessStakes(view: View, hands: Holdings, random: Random): Stakes {
  const stakes = stakesOf(view.detentions);
  if (view.detentions.every(({ card }) => card)) return stakes;
  const suspects = suspectsIn(view);
  maskedIn(view).forEach((owed, seat) => {
    const held = suspects.filter((card) => holds(hands, seat, codeOf(card)));
    for (const card of shuffle(held, random).slice(0, owed)) stakes[card] = STAKE.faceDown;
  });
  return stakes;
}
