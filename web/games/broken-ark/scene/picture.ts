/** Which cards lie where, for a view. */

import type { Card } from "#shared/cards/cards.ts";
import { isOfNote } from "#shared/games/broken-ark/card-score.ts";
import { after, SEATS } from "#shared/games/broken-ark/seats.ts";
import { playOf, TRICKS } from "#shared/games/broken-ark/tricks.ts";
import type { View } from "#shared/games/broken-ark/types.ts";
import type { Seat } from "#shared/games/game.ts";
import { sortHand } from "#shared/kit/hands.ts";
import { takenOf, tricksOf } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { backArt } from "#web/stage/cards/backs.ts";
import { faceArt } from "#web/stage/cards/faces.ts";
import type { Laid } from "#web/stage/cards/tableau.ts";
import { around, centreOf, type Rect } from "#web/stage/geometry.ts";
import { type Layout, placeOf } from "../layout.ts";
import { cardSize, closeFan, cross, fan, RAISE, shelf } from "./spreads.ts";

export interface Picture {
  view: View;
  /** Where the trick that was just won is: still in the middle, on its way, or put away. */
  trick: "lying" | "swept" | "gone";
}

/** A watcher, like a replay with no seat, looks on from South. */
export const bottomOf = ({ seat }: View): Seat => seat ?? 2;

export const nameOf = (card: Card): string => `card ${card}`;

const DETAINED = "#c7b0f0";

export interface Held extends Laid {
  card: Card;
  /** The part that no other card covers. */
  strip: Rect;
}

/** The viewer's hand. `legal` is null unless they are to play a card. */
export function layHand(view: View, layout: Layout, legal: readonly Card[] | null): Held[] {
  const hand = view.hands?.[bottomOf(view)] ?? view.hand;
  return fan(hand, at(layout.places, 0).hand, layout.cardWidth).map((lie, index) => {
    const card = at(hand, index);
    const rise = legal?.includes(card) && legal.length < hand.length ? layout.cardWidth * RAISE : 0;
    return {
      card,
      name: nameOf(card),
      art: faceArt(card),
      box: { ...lie.box, y: lie.box.y - rise },
      strip: lie.strip,
      turn: lie.turn,
      dimmed: legal !== null && !legal.includes(card),
      glow: view.detentions.some((each) => each.card === card) ? DETAINED : null,
    };
  });
}

/** Everything but the viewer's hand. */
export function layTable({ view, trick }: Picture, layout: Layout): Laid[] {
  const bottom = bottomOf(view);
  const { won, open } = tricksOf(playOf(view));
  const last = trick === "gone" ? undefined : won.at(-1);
  const taken = takenOf(
    playOf({ ...view, played: view.played.slice(0, trick === "lying" ? -1 : undefined) }),
  );
  const noted = (card: Card): boolean => isOfNote(card, view.options.negation);
  const face = (card: Card) => ({ name: nameOf(card), art: faceArt(card) });

  const seats = SEATS.flatMap((seat): Laid[] => {
    const place = at(layout.places, placeOf(seat, bottom));
    const kept = place.tray.height > 0 ? sortHand(at(taken, seat).filter(noted)) : [];
    const align = place.tray.y === place.plate.y ? "left" : "centre";
    const tray = shelf(kept.length, place.tray, layout.smallWidth, align).map((box, index) => ({
      ...face(at(kept, index)),
      box,
    }));
    const shown = view.hands?.[seat];
    if (place.hand.height === 0 || (seat === bottom && (shown || view.seat !== null))) return tray;
    if (shown) {
      const boxes = shelf(shown.length, place.hand, layout.smallWidth, "centre");
      return [...tray, ...boxes.map((box, index) => ({ ...face(at(shown, index)), box }))];
    }
    const count = TRICKS - won.length - Number(placeOf(seat, open.leader) < open.cards.length);
    const width = seat === bottom ? layout.cardWidth : layout.smallWidth;
    const backs = closeFan(count, place.hand, width).map((lie, index) => ({
      name: `back ${seat} ${index}`,
      art: backArt("red"),
      ...lie,
    }));
    return [...tray, ...backs];
  });

  const { leader, cards } = last ?? open;
  const lies = cross(layout.middle, layout.cardWidth * 1.15);
  const middle = cards.flatMap((card, order): Laid[] => {
    const lie = at(lies, placeOf(after(leader, order), bottom));
    if (!last || trick === "lying") return [{ ...face(card), ...lie }];
    const { plate } = at(layout.places, placeOf(last.winner, bottom));
    return noted(card) ? [] : [{ ...face(card), box: around(centreOf(plate), cardSize(20)) }];
  });
  // A card's index is at its top, so the lower card must be the one that covers.
  return [...seats, ...middle.toSorted((a, b) => a.box.y - b.box.y)];
}
