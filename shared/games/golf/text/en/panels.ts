import { counted, list } from "../../../../text/en/phrases.ts";
import { figure } from "../../../../text/figures.ts";

export const panels = {
  actions: {
    discard: "Discard",
    putBack: "Put back",
    decline: "Skip",
    knock: "Knock",
    ready: "Ready",
  },
  keys: {
    draw: "Draw from the stock",
    take: "Take the discard",
    position: "Turn up or swap that card, counting along the top row first",
    discard: "Discard the card in hand, or put it back",
    move: "Move between the cards",
    press: "Play the card in focus",
    decline: "Skip a flip that is optional",
    knock: "Knock, where the table allows it",
    ready: "Ready for the next hole",
  },
  captions: { scoring: "Adding up the hole…", dealing: "Dealing…" },
  knock: {
    title: "Knock?",
    goOut: "Your last cards are turned up as they are, and everyone else has one final turn.",
    finalTurn: "Your last cards are turned up as they are, and your final turn ends.",
    penalty: "If someone scores lower than you, it costs 10 more.",
    cancel: "Keep playing",
  },

  progress: {
    hole: (hole: number, of: number): string => `Hole ${hole} of ${of}`,
    finalTurns: (left: number): string => `${left} final ${left === 1 ? "turn" : "turns"} left`,
    knocked: (name: string): string => `${name} knocked!`,
    wentOut: (name: string): string => `${name} went out!`,
    lastCall: "One final turn for everyone else",
  },

  rules: {
    title: "House rules",
    none: "None: this table plays by the plain rules.",
    inEffect: "Just now",
  },

  standings: {
    title: "Standings",
    place: "Place",
    player: "Player",
    total: "Total",
    holesWon: "Holes won",
  },

  sheet: {
    title: (hole: number): string => `Hole ${hole} scores`,
    hole: "Hole",
    total: (total: number): string => `Total ${figure(total)}`,
    finisher: "Went out",
    winner: "Won the hole",
    ready: "Ready",
    scorecard: "Scorecard",
  },

  result: {
    salute: (names: readonly string[]): string =>
      `Hats off to ${list(names)}: the lowest total and the most holes won.`,
    heading: (played: number): string => `Golf on Tableside, ${counted(played, "hole")}`,
    line: (place: number, name: string, total: number, won: number): string =>
      `${place}. ${name}: ${figure(total)} (${counted(won, "hole")} won)`,
  },
};
