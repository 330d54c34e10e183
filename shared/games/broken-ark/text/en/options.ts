import { counted } from "./phrases.ts";

export const options = {
  boards: {
    label: "Boards",
    help: "A board is one deal, and takes about four minutes.",
    count: (boards: number): string => counted(boards, "board"),
  },
  negation: {
    label: "Negation cards",
    help: "Taking both the 5 of clubs and the 5 of diamonds reverses your Card Score.",
  },
  sequence: {
    label: "Trick sequence",
    help: "Each trick pays its winner: 65 for the first, down to 5 for the last.",
  },
  parity: {
    label: "Parity",
    help: "An odd number of tricks earns you 10 each. An even number costs 10 each.",
  },
  presets: {
    match: { name: "Full match", help: "16 boards: everyone deals four times." },
    short: { name: "Short", help: "4 boards: everyone deals once." },
    single: { name: "One board", help: "A taste of the game." },
    storm: { name: "Storm", help: "8 boards with all three options." },
  },
  playsOnlyCard: {
    label: "Play my only legal card",
    help: "In Broken Ark, when you have no choice.",
  },
};
