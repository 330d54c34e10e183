/**
 * A move as it is typed. Cards and hazards go by their places, from 1: `2 h3` plays the second card
 * on the third hazard, `4b` takes a card's second option, `c1` names a card and `s2` a seat.
 */

import { at } from "#shared/lists.ts";
import { cardKind } from "./content/index.ts";
import { handOf } from "./counts.ts";
import type { Move, PlayMove } from "./moves.ts";
import type { View } from "./types.ts";

const placeOf = (things: readonly { id: number }[], id: number): number =>
  things.findIndex((each) => each.id === id) + 1;

export function typedPlay({ card, option, targets, swept }: PlayMove, view: View): string {
  const hand = handOf(view);
  const place = placeOf(hand, card);
  const letter = cardKind(at(hand, place - 1).kind).options.length > 1 ? "abcd".charAt(option) : "";
  const named = targets.map((id) =>
    placeOf(view.row, id) ? `h${placeOf(view.row, id)}` : `c${placeOf(hand, id)}`,
  );
  return [
    place + letter,
    ...named,
    ...(swept !== undefined && swept !== view.seat ? [`s${swept + 1}`] : []),
  ].join(" ");
}

export const typedLetGo = (hazard: number, view: View): string =>
  `go h${placeOf(view.row, hazard)}`;

export function parseMove(input: string, view: View): Move | null {
  const plain = input.toLowerCase().replace(/\s/g, "");
  const hand = handOf(view);
  const loose = view.row[Number(/^goh?(\d+)$/.exec(plain)?.[1]) - 1];
  if (loose) return { type: "letGo", hazard: loose.id };
  const [, place, letter, names = "", seat] =
    /^(\d+)([ab]?)((?:[hc]\d+)*)(?:s(\d))?$/.exec(plain) ?? [];
  const card = hand[Number(place) - 1];
  const named = [...names.matchAll(/([hc])(\d+)/g)];
  const targets = named.flatMap(
    ([, row, index]) => (row === "h" ? view.row : hand)[Number(index) - 1]?.id ?? [],
  );
  if (!card || targets.length < named.length) return null;
  return {
    type: "play",
    card: card.id,
    option: Number(letter === "b"),
    targets,
    ...(seat && { swept: Number(seat) - 1 }),
  };
}
