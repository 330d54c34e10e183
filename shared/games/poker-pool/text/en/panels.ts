import { counted } from "../../../../text/en/phrases.ts";

export const panels = {
  progress: {
    break: "The break",
    mapping: (placed: number): string => `Suit mapping: ${placed} of 4`,
    racing: "Hand race",
    stand: (turns: number): string => `Stand: ${counted(turns, "turn")} left`,
  },
  rolling: "Rolling…",
  /** `player` is null for the viewer. */
  scratch: (player: string | null, next: string): string =>
    `${player ?? "You"} potted the cue ball. ${next}`,
  placing: {
    behindString: "Your break: first put the cue ball behind the line.",
    anywhere: "Drag it to any free spot.",
    done: "Place here",
    again: "Move ball",
  },
  controls: {
    left: "Aim a little to the left",
    right: "Aim a little to the right",
    power: "Power",
    shoot: "Shoot",
    endTurn: "End turn",
    stand: "Stand",
    choose: "Choose",
  },
  suit: {
    title: "Give this pocket a suit",
    help: "You take the card, and the pocket keeps its suit for both players.",
  },
  wild: {
    title: "Name any card",
    help: "A wild ball in a wild pocket is any card that you do not hold.",
  },
  discard: {
    title: "Discard one card",
    help: "A hand holds five.",
    leaves: (hand: string): string => `Leaves: ${hand}`,
    confirm: "Discard",
  },
  illegalBreak: {
    title: "Illegal break",
    help: (rails: number): string =>
      `Nothing dropped, and fewer than ${rails} balls reached a rail.`,
    accept: "Play it as it lies",
    rerack: "Re-rack and break",
  },
  ending: {
    misses: (loser: string, misses: number): string => `${loser} missed ${misses} turns in a row.`,
    betterClass: (winning: string, losing: string): string =>
      `${winning} beats ${losing.toLowerCase()}.`,
    higherCards: "The hands rank alike, so the higher cards win.",
    tieStood: (winner: string): string => `The hands are equal, and ${winner} Stood.`,
    tieShot: (winner: string): string => `The hands are equal, and ${winner} brought the showdown.`,
    result: (hands: string[]): string => `Poker Pool: ${hands.join(", ")}`,
  },
  tuning: {
    title: "Tuning",
    warning: "A game that is changed here is not recorded.",
    pocketSize: "Pocket size",
    capture: "Capture",
    power: "Power",
    friction: "Friction",
    overlays: "Collision overlays",
    reset: "Reset",
    copy: "Copy config",
  },
  keys: {
    aim: "Aim finely, or with Shift quickly. With ball in hand, move the cue ball",
    turn: "Aim in larger steps",
    next: "Aim at the next ball that can be potted",
    power: "Less or more power",
    shoot: "Shoot, or place the cue ball",
    cancel: "Cancel a drag, as the right mouse button does",
    place: "With ball in hand, pick it up or put it down",
    stand: "Stand",
    endTurn: "End the turn",
    choose: "Pick a suit, or a card to discard",
    discard: "Discard it",
    tuning: "Tuning panel, on this device only",
  },
};
