import { cards } from "../../../../text/en/cards.ts";
import { counted } from "../../../../text/en/phrases.ts";
import { figure } from "../../../../text/figures.ts";
import type { Face } from "../../grid.ts";

function worth(card: Face, value: number): string {
  const name = cards.name(card);
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}: worth ${figure(value)}`;
}

/** The words on the cloth. */
export const scene = {
  total: (total: number): string => `Total ${figure(total)}`,
  /** One letter, for the dealer's chip. */
  dealer: "D",
  captions: {
    stock: (size: number): string => `Stock ${size}`,
    discards: (size: number): string => `Discards ${size}`,
    held: "In hand",
  },
  tips: {
    worth,
    paired: (score: number): string => `Paired, so its column scores ${figure(score)}`,
    swap: (score: number): string => `Swap here, and your face-up cards add up to ${figure(score)}`,
  },
  labels: {
    stock: (size: number): string => `Stock, ${counted(size, "card")}`,
    discards: (top: Face | undefined, size: number): string =>
      top
        ? `Discard pile, ${counted(size, "card")}, ${cards.name(top)} on top`
        : "Discard pile, empty",
    held: (card: Face): string => `In hand: ${cards.name(card)}`,
    own: (place: number, card: Face | null): string =>
      `Your card ${place}: ${card ? cards.name(card) : "face down"}`,
    other: (name: string, place: number, card: Face): string =>
      `${name}, card ${place}: ${cards.name(card)}`,
  },
  watching: "You are watching this game.",
  notYours: (name: string): string => `That card belongs to ${name}.`,
  placeIt: "Touch one of your cards to swap this one in.",
};
