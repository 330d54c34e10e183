import { counted, list } from "../../../../text/en/phrases.ts";
import type { Preview } from "../../preview.ts";
import { terms } from "./terms.ts";

function preview({
  health,
  progress,
  cleared,
  spawned,
  freezes,
  steals,
  debts,
  ending,
}: Preview): string {
  if (ending) return ending === "won" ? "This wins the run!" : "This loses the run!";
  const kinds = [...new Set(cleared)].map(terms.name);
  const outcomes = [
    cleared.length > 0
      ? `clears ${cleared.length > 2 ? `${cleared.length} hazards` : list(kinds)}`
      : progress > 0 && `adds ${progress} progress`,
    health < 0 && `costs ${-health} health`,
    health > 0 && `heals ${health}`,
    spawned > 0 && `brings ${counted(spawned, "hazard")}`,
    freezes > 0 && `freezes ${freezes}`,
    steals > 0 && `loses you ${counted(steals, "card")}`,
    debts > 0 && `adds ${counted(debts, "Debt")}`,
  ].filter((outcome) => outcome !== false);
  return outcomes.length > 0 ? `This ${list(outcomes)}.` : "This does no harm.";
}

export const panels = {
  progress: (world: string, act: number): string => `${world} · Act ${act}`,
  preview,
  stats: {
    health: "Health",
    light: "Light",
    energy: "Energy",
    guards: "Guards",
    freezes: "Freezes to come",
    steals: "Steals to come",
    deck: "Hazards left in this act",
    drawPile: "Draw pile",
    discards: "Discard pile",
  },
  rows: {
    world: "Hazards",
    hand: "Your hand",
    range: (first: number, last: number, count: number): string => `${first}-${last} of ${count}`,
    back: (row: string): string => `${row}: back`,
    on: (row: string): string => `${row}: on`,
    targets: (count: number): string => counted(count, "target"),
    empty: { world: "The way is clear.", hand: "No cards in hand." },
  },
  aim: {
    strike: "Pick a hazard to strike.",
    repel: "Pick a hazard to repel.",
    scrap: "Pick a card to scrap, or just play.",
    thaw: "Pick frozen cards to thaw.",
    sweep: "Pick a hazard. All that face the same player are hit.",
    noTarget: "There is nothing to strike.",
    notTarget: "That is not a target for this card.",
    ended: "You have ended this turn.",
  },
  teaching: {
    card: "Clear the hazards before they hurt you. Pick a card from your hand.",
    progress: "Fill a hazard’s ring within one turn: progress drains when it ends.",
    letGo: "Cannot clear one? Pick it to let it go, at a price. Or end your turn.",
    goal: "Each turn burns 1 light. Cross three acts, then clear the Beacon.",
  },
  actions: {
    endTurn: "End turn",
    letGo: "Let go",
    play: "Play",
    cancel: "Cancel",
    choose: "Choose",
  },
  confirm: { yes: "Do it", unused: "You have a card that could still clear a hazard." },
  option: (card: string): string => `${card}: choose one`,
  offer: {
    title: "A boon",
    help: "It joins your hand now, and your deck for this run.",
    decline: "Decline",
  },
  perk: { title: "Bring a perk", none: "No perk" },
  team: { title: "Team", ended: "Ended", acting: "Acting" },
  piles: { title: "Piles", empty: "Empty" },
  guide: {
    title: "This world",
    hazards: "Hazards",
    boons: "Boons",
    beacon: (need: number): string => `Its Beacon needs ${need} in one turn.`,
    legend:
      "Clear is what you get for filling a hazard’s ring. Let go is the price of walking away from it. Stays happens if it is still there when the turn ends.",
  },
  picker: {
    label: "World",
    locked: (sparks: number): string => `Unlocks at ${sparks} sparks`,
    record: (won: number, played: number): string =>
      played > 0 ? `Won ${won} of ${played}` : "Not yet played",
    sparks: (sparks: number): string =>
      `You have ${counted(sparks, "spark")}. A run earns 1 for each act, and 3 more for a win.`,
  },
  summary: {
    turns: "Turns",
    act: "Act",
    score: "Score",
    earned: (sparks: number, total: number): string =>
      `+${counted(sparks, "spark")}, for ${total} in all.`,
    unlocked: (what: string): string => `Unlocked: ${what}!`,
    result: (world: string, won: boolean, score: number, daily?: string): string =>
      `Last Light${daily ? ` ${daily}` : ""}, ${world}: ${won ? "won" : "lost"}, ${counted(score, "point")}`,
  },
  daily: {
    title: "Daily run",
    help: "Everyone gets the same cards today. Only your first attempt is scored.",
    start: "Start",
    resume: "Go on",
    again: "Play again, unscored",
    copy: "Copy result",
  },
  settings: {
    confirm: {
      label: "Ask before a move",
      help: "A risky move loses the run, or ends a turn at a cost.",
      names: { always: "Always", risky: "If risky", never: "Never" },
    },
    music: "Music",
  },
  keys: {
    card: "Pick a card in your hand’s window",
    move: "Move between cards, and past a window’s edge",
    press: "Pick the card or target",
    world: "Page the hazards. With Shift, by one card",
    hand: "Page your hand. With Shift, by one card",
    play: "Play with the targets chosen",
    letGo: "Let go of the picked hazard",
    endTurn: "End the turn",
    cancel: "Cancel",
  },
};
