import { at } from "../../../../lists.ts";
import { cards } from "../../../../text/en/cards.ts";
import { counted, list } from "../../../../text/en/phrases.ts";
import { figure, signed } from "../../../../text/figures.ts";
import type { Seat } from "../../../game.ts";
import type { Names, Passage, Words } from "../../../words.ts";
import { type Cell, type Face, type Grid, isFaceUp, type Position } from "../../grid.ts";
import { flipsOwed, isDue, legalMoves, type Move, type RefusalCode } from "../../moves.ts";
import { withDefaults } from "../../options.ts";
import { topOf } from "../../rules.ts";
import { gridScore, type HoleScore, lowest } from "../../scoring.ts";
import type { Event, View } from "../../types.ts";
import { options as optionText } from "./options.ts";

const PLACES = [
  "top left",
  "top middle",
  "top right",
  "bottom left",
  "bottom middle",
  "bottom right",
];
const COLUMN_NAMES = ["left", "middle", "right"];

const the = (card: Face): string => `the ${cards.name(card)}`;
const place = (position: Position): string => at(PLACES, position);
const cellName = (cell: Cell): string => (isFaceUp(cell) ? cards.name(cell) : "face down");
const who = (seats: readonly Seat[], names: Names): string =>
  list(seats.map((seat) => at(names, seat)));

function result(winners: Seat[], scores: readonly number[], prize: string, names: Names): string {
  const verb = winners.length === 1 ? "wins" : "share";
  return `${who(winners, names)} ${verb} ${prize} with ${figure(at(scores, at(winners, 0)))}.`;
}

function prompt(view: View, seat: Seat): string {
  const { phase, held, options } = view;
  if (phase === "scored") return `Hole ${view.hole} is over. Ready for the next?`;
  if (phase === "opening") {
    if (flipsOwed(at(view.grids, seat), options) === 2) return "Turn up two of your cards.";
    return options.initialFlips === 1 ? "Turn up one of your cards." : "Turn up one more card.";
  }
  if (phase === "flipping")
    return options.flipMode === "always" ? "Turn up a card." : "Turn up a card, or skip.";
  if (held)
    return `Swap in ${the(held.card)}, or ${held.from === "stock" ? "discard it" : "put it back"}.`;

  const choices = ["draw", `take ${the(topOf(view.discards))}`];
  if (options.flipAsAction) choices.push("turn up a card");
  if (legalMoves(view).some(({ type }) => type === "knock")) choices.push("knock");
  return `Your ${view.turnsLeft ? "final turn" : "turn"}: ${list(choices, "or")}.`;
}

function status(view: View, names: Names): string {
  const { seat, phase, active, held } = view;
  if (phase === "over") return result(lowest(view.totals), view.totals, "the game", names);
  if (seat !== null && isDue(view, seat)) return prompt(view, seat);
  if (active === null) {
    const due = who(
      [...view.grids.keys()].filter((other) => isDue(view, other)),
      names,
    );
    return phase === "opening" ? `Waiting for ${due} to turn up cards.` : `Waiting for ${due}.`;
  }
  const name = at(names, active);
  if (held) return `${name} is holding ${the(held.card)}.`;
  if (phase === "flipping") return `${name} is choosing a card to turn up.`;
  return view.turnsLeft ? `${name} has a final turn.` : `${name} is to play.`;
}

function piles(view: View, names: Names): Passage {
  const { held, active, discards, finisher, turnsLeft } = view;
  const recent = discards.slice(-3).reverse().map(cards.name).join(", ");
  const lines = [
    `${at(names, view.dealer)} dealt.`,
    `Stock: ${counted(view.stock, "card")}.`,
    discards.length === 0
      ? "Discard pile: empty."
      : `Discard pile: ${counted(discards.length, "card")}. From the top: ${recent}.`,
  ];
  if (held && active !== null) {
    const source = held.from === "stock" ? "the stock" : "the discard pile";
    lines.push(`${at(names, active)} holds ${the(held.card)}, from ${source}.`);
  }
  if (finisher !== undefined) lines.push(`${at(names, finisher)} went out.`);
  if (turnsLeft) lines.push(`${counted(turnsLeft, "final turn")} left.`);
  return { heading: `Hole ${view.hole} of ${withDefaults(view.options).holes}`, lines };
}

/** People count positions from 1, as they type them. */
const row = (grid: Grid, positions: Position[]): string =>
  positions.map((position) => `(${position + 1}) ${cellName(at(grid, position))}`).join(", ");

function explain({ columns, steps, score }: HoleScore): string {
  const changes = steps.map(
    ({ rule, change }) => `; ${optionText.switches[rule].name} ${signed(change)}`,
  );
  return `Scored ${figure(score)}: columns ${list(columns.map(figure))}${changes.join("")}.`;
}

function player(view: View, seat: Seat, names: Names): Passage {
  const grid = at(view.grids, seat);
  const scored = view.scoring?.[seat];
  const won = counted(at(view.holesWon, seat), "hole");
  return {
    heading: seat === view.seat ? `${at(names, seat)} (you)` : at(names, seat),
    lines: [
      `Top row: ${row(grid, [0, 1, 2])}.`,
      `Bottom row: ${row(grid, [3, 4, 5])}.`,
      scored ? explain(scored) : `Showing ${figure(gridScore(grid, view.options))}.`,
      `Total ${figure(at(view.totals, seat))}, with ${won} won.`,
    ],
  };
}

function move(move: Move, view: View): string {
  switch (move.type) {
    case "draw":
      return "Draw from the stock";
    case "take":
      return `Take ${the(topOf(view.discards))}`;
    case "swap": {
      const cell = at(at(view.grids, view.seat ?? 0), move.position);
      return `Swap with ${place(move.position)} (${cellName(cell)})`;
    }
    case "discard":
      return "Discard";
    case "putBack":
      return "Put it back";
    case "flip":
      return `Turn up ${place(move.position)}`;
    case "decline":
      return "Skip the flip";
    case "knock":
      return "Knock";
    case "ready":
      return "Ready";
  }
}

const TYPED: Record<Move["type"], string[]> = {
  draw: ["d", "draw"],
  take: ["t", "take"],
  swap: ["", "s", "swap "],
  discard: ["x", "discard"],
  putBack: ["b", "back", "put back"],
  flip: ["", "f", "flip "],
  decline: ["s", "skip", "decline"],
  knock: ["k", "knock"],
  ready: ["r", "ready"],
};

function event(event: Event, names: Names): string | null {
  const name = "seat" in event ? at(names, event.seat) : "";
  switch (event.type) {
    case "dealt":
      return `${at(names, event.dealer)} dealt hole ${event.hole}.`;
    case "flipped":
      return `${name} turned up ${the(event.card)} at ${place(event.position)}.`;
    case "drew":
      return `${name} drew ${the(event.card)}.`;
    case "took":
      return `${name} took ${the(event.card)} from the discard pile.`;
    case "putBack":
      return `${name} put ${the(event.card)} back.`;
    case "swapped":
      return `${name} put ${the(event.card)} at ${place(event.position)} and discarded ${the(event.replaced)}.`;
    case "discarded":
      return `${name} discarded ${the(event.card)}.`;
    case "declined":
      return `${name} chose not to turn up a card.`;
    case "paired":
      return `${name} paired the ${at(COLUMN_NAMES, event.column)} column, for ${figure(event.score)}.`;
    case "reshuffled":
      return "The discards were shuffled into a new stock.";
    case "knocked":
      return `${name} knocked.`;
    case "revealed":
      return `${name} turned up ${list(event.cards.map(({ card }) => the(card)))}.`;
    case "wentOut":
      return `${name} went out. Everyone else has one final turn.`;
    case "scored":
      return result(event.winners, event.scores, `hole ${event.hole}`, names);
    case "ready":
      return null;
    case "ended":
      return result(event.winners, event.totals, "the game", names);
  }
}

const refusals: Record<RefusalCode, string> = {
  "golf/not-due": "It is not your turn.",
  "golf/flip-first": "Turn up your first cards before anything else.",
  "golf/draw-first": "Draw from the stock or take the discard first.",
  "golf/must-swap": "A card from the discard pile must be swapped in or put back.",
  "golf/swap-or-discard": "Swap in the card that you drew, or discard it.",
  "golf/must-flip": "After a discard you must turn up one of your cards.",
  "golf/flip-or-decline": "Turn up one of your cards, or skip the flip.",
  "golf/already-face-up": "That card is already face up.",
  "golf/no-flip-action": "At this table a turn starts with the stock or the discard pile.",
  "golf/no-knocking": "Knocking is not allowed at this table.",
  "golf/too-early-to-knock": "You can knock only with one or two cards face down.",
  "golf/hole-over": "This hole is over. Say when you are ready for the next.",
};

export const words: Words<View, Move, Event> = {
  status,
  table: (view, names) => [
    piles(view, names),
    ...view.grids.map((_, seat) => player(view, seat, names)),
  ],
  move,
  typed: (move) =>
    TYPED[move.type].map((form) => ("position" in move ? `${form}${move.position + 1}` : form)),
  event,
  cost: (strokes) => `about ${counted(Math.round(strokes * 10) / 10, "stroke")}`,
  refusals,
};
