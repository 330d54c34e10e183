import { at } from "../../../../lists.ts";
import { counted, list } from "../../../../text/en/phrases.ts";
import type { Names, Passage, Words } from "../../../words.ts";
import { PERK_IDS } from "../../content/index.ts";
import { sizeOf } from "../../counts.ts";
import type { Move, RefusalCode } from "../../moves.ts";
import { parseMove, typedLetGo, typedPlay } from "../../typed.ts";
import type { Event, View } from "../../types.ts";
import { describeCard, describeHazard, describePlay, placed } from "../describe.ts";
import { terms } from "./terms.ts";

const { name } = terms;

function status(view: View, names: Names): string {
  if (view.ending) return terms.endings[view.ending];
  const own = view.seat === null ? undefined : view.players[view.seat];
  if (!own || own.ended)
    return `Waiting for ${list(names.filter((_, seat) => view.players[seat]?.ended === false))}.`;
  if (view.turn === 0) return "Choose a perk.";
  return own.offers.length > 0
    ? "Take a boon, or decline."
    : "Play cards, let hazards go, or end your turn.";
}

function table(view: View, names: Names): Passage[] {
  const players = view.players.map((player, seat) => {
    const stocks = [
      `${player.energy} energy`,
      counted(player.guards, "guard"),
      `${counted(player.freezes, "freeze")} and ${counted(player.steals, "steal")} pending`,
      `${sizeOf(player.drawPile)} to draw`,
      `${sizeOf(player.discards)} discarded`,
    ];
    return {
      heading: `${seat === view.seat ? "Your hand" : at(names, seat)}${player.ended ? " (ended)" : ""}`,
      lines: [
        stocks.join(", "),
        ...player.hand.map((card, index) => `${index + 1}: ${describeCard(card, terms)}`),
      ],
    };
  });
  return [
    {
      heading: `${terms.worlds[view.options.world].name}, act ${view.act}`,
      lines: [
        `Health ${view.health} of ${view.maxHealth}, light ${view.light}, ${counted(sizeOf(view.deck), "hazard")} left in the act`,
      ],
    },
    {
      heading: "Hazards",
      lines: view.row.map(
        (hazard, index) => `h${index + 1}: ${describeHazard(hazard, view, names, terms)}`,
      ),
    },
    ...players,
  ];
}

function move(made: Move, view: View, names: Names): string {
  if (made.type === "play") {
    const { card, targets, side, effects } = describePlay(made, view, names, terms);
    return `Play ${card}${targets.length > 0 ? ` on ${list(targets)}` : ""}${side ? ` for ${side}` : ""}: ${effects}`;
  }
  if (made.type === "letGo") return `Let go of ${placed(made.hazard, view, terms)}`;
  if (made.type === "answer")
    return made.kind ? `Take ${describeCard({ kind: made.kind }, terms)}` : "Decline";
  if (made.type === "perk") return made.perk ? `Bring ${terms.perks[made.perk].name}` : "No perk";
  return "End turn";
}

function typed(made: Move, view: View): string[] {
  if (made.type === "play") return [typedPlay(made, view)];
  if (made.type === "letGo") return [typedLetGo(made.hazard, view)];
  if (made.type === "answer") return made.kind ? [name(made.kind)] : ["no", "decline"];
  if (made.type === "perk")
    return made.perk
      ? [String(PERK_IDS.indexOf(made.perk) + 1), terms.perks[made.perk].name]
      : ["no", "none"];
  return ["e", "end", "end turn"];
}

function event(happened: Event, names: Names): string | null {
  const who = "seat" in happened ? at(names, happened.seat) : "";
  const what = "kind" in happened && happened.kind ? name(happened.kind) : "";
  switch (happened.type) {
    case "perk":
      return happened.perk && `${who} brings ${terms.perks[happened.perk].name}.`;
    case "turn":
      return `Turn ${happened.turn} begins.`;
    case "act":
      return `Act ${happened.act} begins.`;
    case "spawned":
      return `${happened.count} more: ${what}.`;
    case "struck":
      return `${what} is struck for ${happened.amount}.`;
    case "hurt":
    case "healed":
      return `${happened.amount} health is ${happened.type === "hurt" ? "lost" : "regained"}.`;
    case "over":
      return terms.endings[happened.ending];
    default:
      return {
        dealt: `${what} appears.`,
        left: `${what} leaves.`,
        played: `${who} plays ${what}.`,
        scrapped: `${who} scraps ${what}.`,
        thawed: `${who} thaws ${what}.`,
        froze: `${who}’s ${what} freezes.`,
        stolen: `${who}’s ${what} is stolen.`,
        gained: `${who} gains a ${what}.`,
        cleared: `${who} clears ${what}.`,
        letGo: `${who} lets go of ${what}.`,
        repelled: `${who} repels ${what}.`,
        answered: what ? `${who} takes ${what}.` : `${who} declines a boon.`,
        ended: `${who} ends the turn.`,
      }[happened.type];
  }
}

const refusals: Record<RefusalCode, string> = {
  "last-light/perk-first": "Choose a perk first, or none.",
  "last-light/no-perk-now": "A perk is chosen before the first turn, and never in a daily run.",
  "last-light/answer-first": "Take a boon or decline it first.",
  "last-light/not-offered": "That boon is not on offer.",
  "last-light/no-such-card": "That card is not in your hand.",
  "last-light/frozen": "That card is frozen. It loses 1 frost each turn.",
  "last-light/no-energy": "You lack the energy. You gain 1 each turn, and keep what you save.",
  "last-light/bad-targets": "That card cannot reach those targets, or they are gone.",
  "last-light/hazard-gone": "That hazard is already gone.",
  "last-light/not-yours": "Only the player that a hazard faces can let it go.",
  "last-light/never-let-go": "This hazard cannot be let go. Pick a card to strike it.",
};

export const words: Words<View, Move, Event> = {
  status,
  table,
  move,
  typed,
  parse: parseMove,
  typing: "Any card and hazard can be named by its place: 2 h3 plays card 2 on hazard 3.",
  event,
  cost: (amount) =>
    amount > 90 ? "the run, or a chance to win it" : `about ${Math.ceil(amount)} health`,
  refusals,
};
