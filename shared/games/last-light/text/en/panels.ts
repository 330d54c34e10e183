import { counted, list } from "../../../../text/en/phrases.ts";
import type { Preview } from "../../preview.ts";
import { terms } from "./terms.ts";

const named = (kinds: string[]): string =>
  kinds.length > 2 || new Set(kinds).size < kinds.length
    ? `${kinds.length} hazards`
    : list(kinds.map(terms.name));

function outcomesOf(seen: Preview): string[] {
  const { health, light, progress, cleared, repelled, hazards, ending } = seen;
  if (ending) return [ending === "won" ? "wins the run" : "loses the run"];
  return [
    cleared.length > 0 ? `clears ${named(cleared)}` : progress > 0 && `adds ${progress} progress`,
    repelled.length > 0 && `repels ${named(repelled)}`,
    health < 0 && `costs ${-health} health`,
    health > 0 && `heals ${health}`,
    light < 0 && `burns ${-light} light`,
    hazards > 0 && `brings ${counted(hazards, "hazard")}`,
    seen.frozen > 0 && `freezes ${counted(seen.frozen, "card")}`,
    seen.stolen > 0 && `loses ${counted(seen.stolen, "card")}`,
    seen.freezes > 0 && `adds ${counted(seen.freezes, "freeze")} to come`,
    seen.steals > 0 && `adds ${counted(seen.steals, "steal")} to come`,
    seen.debts > 0 && `adds ${counted(seen.debts, "Debt")}`,
  ].filter((outcome) => outcome !== false);
}

function preview(seen: Preview): string {
  const opening = seen.early ? "If nobody does more, this" : "This";
  const outcomes = list(outcomesOf(seen)) || "does no harm";
  return `${opening} ${outcomes}${seen.sure ? "" : ", if the cards fall badly"}${seen.ending ? "!" : "."}`;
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
    handOf: (player: string): string => `${player}’s hand`,
    range: (first: number, last: number, count: number): string => `${first}-${last} of ${count}`,
    back: (row: string): string => `${row}: back`,
    on: (row: string): string => `${row}: on`,
    targets: (count: number): string => counted(count, "target"),
    empty: { world: "The way is clear.", hand: "No cards in hand." },
  },
  aim: {
    strike: "Pick a hazard to strike.",
    repel: "Pick a hazard to repel.",
    scrap: "Pick a card to scrap.",
    thaw: "Pick frozen cards to thaw.",
    sweep: "Pick a hazard. All that face the same player are hit.",
    noTarget: "There is nothing to strike.",
    wasted: "That would do nothing just now.",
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
  whose: (player: string, question: string): string => `${player}: ${question}`,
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
    unscored: "This was not the day’s scored try.",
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
