/** The table and the options form of a game that has only its rules and its view. */
import "./plain.css";
import type { JSX } from "preact";
import * as v from "valibot";
import { DECK, SUITS } from "#shared/cards/cards.ts";
import type { AnyGame } from "#shared/games/game.ts";
import { sum } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { GameTable, PlayProps } from "#web/table/game.ts";
import { actingView } from "#web/table/play.ts";
import { Choices } from "./Choices.tsx";
import type { CardGame, CardTypes } from "./game.ts";
import { cardTable } from "./table.tsx";
import { trickOf, trickWorth } from "./tricks.tsx";
import { scoreOf } from "./views.tsx";

const Cards = v.array(v.picklist(DECK));
const lenient = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

/** Whatever a view has of the kit's usual fields. */
const Known = v.object({
  seat: lenient(v.number()),
  phase: lenient(v.string()),
  hand: lenient(Cards),
  hands: lenient(v.array(Cards)),
  held: lenient(v.array(v.number())),
  past: lenient(v.array(v.object({ scores: v.array(v.number()) }))),
});

const Tricks = v.object({
  seats: v.number(),
  leader: v.number(),
  trumps: v.nullable(v.picklist(SUITS)),
  played: Cards,
});

const Move = v.looseObject({ type: v.string(), card: v.optional(v.picklist(DECK)) });

export function plainTable(
  entry: CardGame<CardTypes>["entry"],
  rules: AnyGame,
): GameTable<CardTypes> {
  const known = (view: unknown) => v.parse(Known, view);
  const past = (view: unknown): number[][] => known(view).past?.map(({ scores }) => scores) ?? [];
  const between = (view: unknown): boolean => known(view).phase === "scored";
  const legalMoves = (view: unknown) => rules.legalMoves(view).filter((move) => v.is(Move, move));

  /** The game's own words for its view, under the moves that no card in the hand makes. */
  function Panel({ play }: PlayProps<CardTypes>): JSX.Element {
    const { words } = play.text;
    const names = play.names.value;
    const view = actingView(play);
    const choices = (view === null || rules.choice?.(view) ? [] : legalMoves(view))
      .filter(({ card }) => !card || !known(view).hand?.includes(card))
      .map((move) => ({ move, label: words.move(move, view, names) }));
    return (
      <div class="kit-plain">
        <Choices play={play} choices={choices} />
        {words.table(play.shown.value.view, names).map(({ heading, lines }) => (
          <section key={heading}>
            <h3>{heading}</h3>
            {lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </section>
        ))}
      </div>
    );
  }

  return cardTable<CardTypes>({
    entry,
    legalMoves,
    picture(view, { names }) {
      const { seat: viewer, phase, hand, hands, held } = known(view);
      const inTricks = v.is(Tricks, view) && (phase === "play" || view.played.length > 0);
      return {
        bottom: viewer ?? 0,
        seats: names.map((_, seat) => ({
          hand: hands?.[seat] ?? (seat === viewer ? hand : undefined) ?? held?.[seat] ?? 0,
          ...(known(view).past && scoreOf(sum(past(view).map((scores) => scores[seat] ?? 0)))),
        })),
        facts: [],
        ...(inTricks ? trickOf(view) : { panel: !between(view) }),
      };
    },
    selection(view) {
      const choice = rules.choice?.(view);
      if (!choice) return null;
      const { count } = choice;
      const label = t("Use these {count}", { count });
      return { count, label, move: (cards) => v.parse(Move, choice.move(cards)) };
    },
    worth: (card, view) => (v.is(Tricks, view) ? trickWorth(card, view.trumps) : ""),
    scoring: { past, between },
    progress: (view) => {
      const round = past(view).length + Number(known(view).phase !== "over" && !between(view));
      return known(view).past ? t("Hand {round}", { round }) : "";
    },
    Panel,
  });
}
