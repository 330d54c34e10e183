import { suitOf } from "../../../../cards/cards.ts";
import { typedCard } from "../../../../cards/typed.ts";
import { at } from "../../../../lists.ts";
import { cards } from "../../../../text/en/cards.ts";
import { counted } from "../../../../text/en/phrases.ts";
import { percent } from "../../../../text/figures.ts";
import type { Names, Passage, Words } from "../../../words.ts";
import { feelOf } from "../../feel.ts";
import { choicesOf, type Move, type RefusalCode } from "../../moves.ts";
import { LENGTH, lengthOf, WIDTH } from "../../physics/table.ts";
import { prizeOf } from "../../pots.ts";
import { parseShot, typedShot } from "../../typed.ts";
import type { Ending, Event, View } from "../../types.ts";
import { terms } from "./terms.ts";

const POCKET_PLACES = [
  "top left",
  "top middle",
  "top right",
  "bottom right",
  "bottom middle",
  "bottom left",
];

const ending = ({ winner, by }: Ending, names: Names): string =>
  `${at(names, winner)} wins ${by === "misses" ? "on misses" : "the showdown"}.`;

function status(view: View, names: Names): string {
  const { phase, shooter, misses } = view;
  if (view.ending) return ending(view.ending, names);
  if (view.seat !== shooter) {
    const doing = phase === "break" ? "to break" : phase === "shot" ? "to shoot" : "choosing";
    return `${at(names, shooter)} is ${doing}.`;
  }
  if (phase === "break") return "Your break: hit the rack hard.";
  if (phase === "illegalBreak") return "Illegal break: play on, or re-rack.";
  if (phase === "suit") return "Give the pocket a suit.";
  if (phase === "wild") return "Name any card.";
  if (phase === "discard") return "Discard one card.";
  if (view.turn === "scoring") return "Shoot again, or end your turn.";
  if (at(misses, shooter) + 1 === feelOf(view).missLimit) return "Your shot. One more miss loses!";
  return choicesOf(view).length > 0 ? "Your shot, or Stand." : "Your shot.";
}

const table = (view: View, names: Names): Passage[] => [
  {
    heading: view.racing ? "Hand race" : "Suit mapping",
    lines: [
      ...view.hands.map((hand, seat) => {
        const held = hand.length > 0 ? ` (${hand.map(cards.name).join(", ")})` : "";
        const misses = `${view.misses[seat]} of ${feelOf(view).missLimit} misses`;
        return `${at(names, seat)}: ${terms.hand(hand)}${held}, ${misses}`;
      }),
      ...(view.stand
        ? [`${at(names, view.stand.seat)} has Stood: ${counted(view.stand.turnsLeft, "turn")} left`]
        : []),
    ],
  },
  {
    heading: "Pockets",
    lines: view.pockets.map(
      (kind, pocket) => `${pocket + 1}, ${POCKET_PLACES[pocket]}: ${terms.pocketKinds[kind]}`,
    ),
  },
  {
    heading: "Balls, from the left and from the top",
    lines: view.balls.flatMap((point, ball) =>
      point
        ? `${terms.ball(ball)}: ${percent(point[0] / LENGTH)}, ${percent(point[1] / WIDTH)}`
        : [],
    ),
  },
];

function move(made: Move, view: View): string {
  switch (made.type) {
    case "shoot": {
      const power = `${percent(lengthOf(...made.vector))} power`;
      if (!made.call) return view.phase === "break" ? "Break" : `Shoot at ${power}`;
      const { ball, pocket } = made.call;
      const kind = terms.pocketKinds[at(view.pockets, pocket)];
      const worthless = prizeOf(view, made.call) ? "" : ", for no card";
      return `Pot the ${terms.ball(ball)} in ${terms.pocket(pocket)} (${kind}) at ${power}${worthless}`;
    }
    case "suit":
      return `Make it ${cards.suits[made.suit]}`;
    case "wild":
      return `Name the ${cards.name(made.card)}`;
    case "discard":
      return `Discard the ${cards.name(made.card)}`;
    default:
      return {
        endTurn: "End turn",
        stand: "Stand",
        accept: "Play it as it lies",
        rerack: "Re-rack and break",
        tune: "Tune the table",
      }[made.type];
  }
}

function typed(made: Move): string[] {
  if (made.type === "shoot") return made.call ? typedShot(made.call) : ["break"];
  if (made.type === "suit") return [made.suit, cards.suits[made.suit]];
  if (made.type === "wild" || made.type === "discard") return typedCard(made.card);
  return made.type === "endTurn" ? ["end", "end turn"] : [made.type];
}

function event(happened: Event, names: Names): string | null {
  const who = "seat" in happened ? at(names, happened.seat) : "";
  switch (happened.type) {
    case "shot":
      return null;
    case "broke":
      return {
        potted: `${who} breaks, pots, and shoots on.`,
        dry: `${who} breaks and pots nothing.`,
        illegal: `${who} makes an illegal break.`,
      }[happened.result];
    case "mapped":
      return `${who} gives ${terms.pocket(happened.pocket)} to ${cards.suits[happened.suit]}.`;
    case "registered":
      return `${who} takes the ${cards.name(happened.card)}.`;
    case "wasted":
      return `The ${terms.ball(happened.ball)} drops in ${terms.pocket(happened.pocket)}, for no card.`;
    case "discarded":
      return `${who} discards the ${cards.name(happened.card)}.`;
    case "missed":
      return `${who} misses: ${happened.misses} of ${happened.limit}.`;
    case "racing":
      return "All four suits are placed. The other pockets turn wild.";
    case "ended":
      return ending(happened, names);
    default:
      return {
        racked: `${who} re-racks.`,
        accepted: `${who} plays the table as it lies.`,
        scratched: `${who} pots the cue ball.`,
        passed: `${who}’s turn is over.`,
        stood: `${who} Stands.`,
        tuned: null,
      }[happened.type];
  }
}

const refusals: Record<RefusalCode, string> = {
  "poker-pool/not-now": "That is not what the table is waiting for.",
  "poker-pool/bad-power": "A shot’s power must be from 2% to 100%.",
  "poker-pool/not-in-hand": "You can move the cue ball only with ball in hand.",
  "poker-pool/bad-spot":
    "The cue ball needs a free spot on the cloth, and behind the line for a break.",
  "poker-pool/over-pocket": "The cue ball cannot be put over a pocket.",
  "poker-pool/suit-taken": "Another pocket has that suit.",
  "poker-pool/card-held": "You already hold that card.",
  "poker-pool/card-not-held": "That card is not in your hand.",
  "poker-pool/must-shoot": "You can end your turn only after taking a card.",
  "poker-pool/cannot-stand": "You can Stand only with five cards, at the start of your turn.",
};

export const words: Words<View, Move, Event> = {
  status,
  table,
  move,
  group: (made) =>
    made.type === "shoot"
      ? "Shots, easiest first"
      : made.type === "wild"
        ? cards.suits[suitOf(made.card)]
        : "",
  typed,
  parse: parseShot,
  typing: "A shot is any ball, a pocket and a power, such as Q 3 60. W1 and W2 are the wild balls.",
  event,
  cost: (amount) =>
    amount > 0.5 ? "a big chance" : amount > 0.2 ? "a fair chance" : "a small chance",
  refusals,
};
