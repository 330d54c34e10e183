import type { Seat } from "#shared/games/game.ts";
import type { Names, Passage, Words } from "#shared/games/words.ts";
import { namesOf } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import { figure } from "#shared/text/figures.ts";
import { t } from "#shared/text/message.ts";
import { inBrief, series } from "#shared/text/prose.ts";
import { cards } from "#shared/text/site/cards.ts";
import { type Cell, type Grid, isFaceUp, type Position } from "../grid.ts";
import { flipsOwed, isDue, legalMoves, type Move, type RefusalCode } from "../moves.ts";
import { withDefaults } from "../options.ts";
import { topOf } from "../rules.ts";
import { gridScore, type HoleScore, lowest } from "../scoring.ts";
import type { Event, View } from "../types.ts";
import { options as optionText } from "./options.ts";
import { why } from "./reasons.ts";

const PLACES = [
  t("top left"),
  t("top middle"),
  t("top right"),
  t("bottom left"),
  t("bottom middle"),
  t("bottom right"),
];

const placeOf = (position: Position): string => at(PLACES, position);
const cellName = (cell: Cell): string => (isFaceUp(cell) ? cards.name(cell) : t("face down"));
/** Who won the hole, or the game where there is no hole. */
function result(seats: Seat[], scores: readonly number[], names: Names, hole?: number): string {
  const winners = namesOf(seats, names);
  const score = at(scores, at(seats, 0));
  return hole === undefined
    ? t(
        "{winners, list} {winnersCount, plural, one {wins} other {share}} the game with {score, figure}.",
        { winners, score },
      )
    : t(
        "{winners, list} {winnersCount, plural, one {wins} other {share}} hole {hole} with {score, figure}.",
        { winners, hole, score },
      );
}

function prompt(view: View, seat: Seat): string {
  const { phase, held, options, hole } = view;
  if (phase === "scored") return t("Hole {hole} is over. Ready for the next?", { hole });
  if (phase === "opening") {
    if (flipsOwed(at(view.grids, seat), options) === 2) return t("Turn up two of your cards.");
    return options.initialFlips === 1
      ? t("Turn up one of your cards.")
      : t("Turn up one more card.");
  }
  if (phase === "flipping")
    return options.flipMode === "always" ? t("Turn up a card.") : t("Turn up a card, or skip.");
  if (held) {
    const card = cards.name(held.card);
    return held.from === "stock"
      ? t("Swap in the {card}, or discard it.", { card })
      : t("Swap in the {card}, or put it back.", { card });
  }

  const choices = [t("draw"), t("take the {card}", { card: cards.name(topOf(view.discards)) })];
  if (options.flipAsAction) choices.push(t("turn up a card"));
  if (legalMoves(view).some(({ type }) => type === "knock")) choices.push(t("knock"));
  return view.turnsLeft
    ? t("Your final turn: {choices, list, or}.", { choices })
    : t("Your turn: {choices, list, or}.", { choices });
}

function status(view: View, names: Names): string {
  const { seat, phase, active, held } = view;
  if (phase === "over") return result(lowest(view.totals), view.totals, names);
  if (seat !== null && isDue(view, seat)) return prompt(view, seat);
  if (active === null) {
    const seats = [...view.grids.keys()].filter((other) => isDue(view, other));
    const due = inBrief(namesOf(seats, names));
    return phase === "opening"
      ? t("Waiting for {due, list} to turn up cards.", { due })
      : t("Waiting for {due, list}.", { due });
  }
  const name = at(names, active);
  if (held) return t("{name} is holding the {card}.", { name, card: cards.name(held.card) });
  if (phase === "flipping") return t("{name} is choosing a card to turn up.", { name });
  return view.turnsLeft
    ? t("{name} has a final turn.", { name })
    : t("{name} is to play.", { name });
}

function piles(view: View, names: Names): Passage {
  const { held, active, stock, discards, finisher, turnsLeft, hole } = view;
  const recent = series(discards.slice(-3).reverse().map(cards.name));
  const lines = [
    t("{name} dealt.", { name: at(names, view.dealer) }),
    t("Stock: {stock, plural, one {# card} other {# cards}}.", { stock }),
    discards.length === 0
      ? t("Discard pile: empty.")
      : t("Discard pile: {size, plural, one {# card} other {# cards}}. From the top: {recent}.", {
          size: discards.length,
          recent,
        }),
  ];
  if (held && active !== null)
    lines.push(
      t(
        "{name} holds the {card}, from {from, select, stock {the stock} other {the discard pile}}.",
        { name: at(names, active), card: cards.name(held.card), from: held.from },
      ),
    );
  if (finisher !== undefined) lines.push(t("{name} went out.", { name: at(names, finisher) }));
  if (turnsLeft)
    lines.push(
      t("{turnsLeft, plural, one {# final turn} other {# final turns}} left.", { turnsLeft }),
    );
  const { holes } = withDefaults(view.options);
  return { heading: t("Hole {hole} of {holes}", { hole, holes }), lines };
}

/** People count positions from 1, as they type them. */
const row = (grid: Grid, positions: Position[]): string =>
  series(positions.map((position) => `(${position + 1}) ${cellName(at(grid, position))}`));

function explain({ columns, steps, score }: HoleScore): string {
  const changes = steps.map(({ rule, change }) =>
    t("; {rule} {change, signed}", { rule: optionText.switches[rule].name, change }),
  );
  return t("Scored {score, figure}: columns {columns, list}{changes}.", {
    score,
    columns: columns.map(figure),
    changes: changes.join(""),
  });
}

function player(view: View, seat: Seat, names: Names): Passage {
  const grid = at(view.grids, seat);
  const scored = view.scoring?.[seat];
  const name = at(names, seat);
  return {
    heading: seat === view.seat ? t("{name} (you)", { name }) : name,
    lines: [
      t("Top row: {cards}.", { cards: row(grid, [0, 1, 2]) }),
      t("Bottom row: {cards}.", { cards: row(grid, [3, 4, 5]) }),
      scored
        ? explain(scored)
        : t("Showing {score, figure}.", { score: gridScore(grid, view.options) }),
      t("Total {total, figure}, with {won, plural, one {# hole} other {# holes}} won.", {
        total: at(view.totals, seat),
        won: at(view.holesWon, seat),
      }),
    ],
  };
}

function move(move: Move, view: View): string {
  switch (move.type) {
    case "draw":
      return t("Draw from the stock");
    case "take":
      return t("Take the {card}", { card: cards.name(topOf(view.discards)) });
    case "swap":
      return t("Swap with {place} ({card})", {
        place: placeOf(move.position),
        card: cellName(at(at(view.grids, view.seat ?? 0), move.position)),
      });
    case "discard":
      return t("Discard");
    case "putBack":
      return t("Put it back");
    case "flip":
      return t("Turn up {place}", { place: placeOf(move.position) });
    case "decline":
      return t("Skip the flip");
    case "knock":
      return t("Knock");
    case "ready":
      return t("Ready");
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
  const card = "card" in event ? cards.name(event.card) : "";
  switch (event.type) {
    case "dealt":
      return t("{name} deals hole {hole}.", { name: at(names, event.dealer), hole: event.hole });
    case "flipped":
      return t("{name} turns up the {card} at {place}.", {
        name,
        card,
        place: placeOf(event.position),
      });
    case "drew":
      return t("{name} draws the {card}.", { name, card });
    case "took":
      return t("{name} takes the {card} from the discard pile.", { name, card });
    case "putBack":
      return t("{name} puts the {card} back.", { name, card });
    case "swapped":
      return t("{name} puts the {card} at {place} and discards the {replaced}.", {
        name,
        card,
        place: placeOf(event.position),
        replaced: cards.name(event.replaced),
      });
    case "discarded":
      return t("{name} discards the {card}.", { name, card });
    case "declined":
      return t("{name} chooses not to turn up a card.", { name });
    case "paired":
      return t(
        "{name} pairs the {column, select, 0 {left} 1 {middle} other {right}} column, for {score, figure}.",
        { name, column: event.column, score: event.score },
      );
    case "reshuffled":
      return t("The discards are shuffled into a new stock.");
    case "knocked":
      return t("{name} knocks.", { name });
    case "revealed":
      return t("{name} turns up {cards, list}.", {
        name,
        cards: event.cards.map(({ card }) => t("the {card}", { card: cards.name(card) })),
      });
    case "wentOut":
      return t("{name} goes out. Everyone else has one final turn.", { name });
    case "scored":
      return result(event.winners, event.scores, names, event.hole);
    case "ready":
      return null;
    case "ended":
      return result(event.winners, event.totals, names);
  }
}

const refusals: Record<RefusalCode, string> = {
  "golf/not-due": t("It is not your turn."),
  "golf/flip-first": t("Turn up your first cards before anything else."),
  "golf/draw-first": t("Draw from the stock or take the discard first."),
  "golf/must-swap": t("A card from the discard pile must be swapped in or put back."),
  "golf/swap-or-discard": t("Swap in the card that you drew, or discard it."),
  "golf/must-flip": t("After a discard you must turn up one of your cards."),
  "golf/flip-or-decline": t("Turn up one of your cards, or skip the flip."),
  "golf/already-face-up": t("That card is already face up."),
  "golf/no-flip-action": t("At this table a turn starts with the stock or the discard pile."),
  "golf/no-knocking": t("Knocking is not allowed at this table."),
  "golf/too-early-to-knock": t("You can knock only with one or two cards face down."),
  "golf/hole-over": t("This hole is over. Say when you are ready for the next."),
};

export const words: Words<View, Move, Event> = {
  status,
  table: (view, names) => [
    piles(view, names),
    ...view.grids.map((_, seat) => player(view, seat, names)),
  ],
  move,
  typed: (move) =>
    TYPED[move.type].map((form) => form + ("position" in move ? move.position + 1 : "")),
  event,
  why,
  cost: (strokes) =>
    t("about {strokes, plural, one {# stroke} other {# strokes}}", {
      strokes: Math.round(strokes * 10) / 10,
    }),
  refusals,
};
