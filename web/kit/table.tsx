import recapIcon from "lucide-static/icons/history.svg?raw";
import scoresIcon from "lucide-static/icons/trophy.svg?raw";
import { t } from "#shared/text/message.ts";
import type { GameTable } from "#web/table/game.ts";
import { Milestone } from "#web/table/Milestone.tsx";
import { type Play, perPlay } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import { Actions } from "./Actions.tsx";
import { Ending, resultText } from "./Ending.tsx";
import type { CardGame, CardTypes } from "./game.ts";
import { Hand } from "./hand.ts";
import { LastTrick } from "./LastTrick.tsx";
import { LEAST } from "./layout.ts";
import { Overlay } from "./Overlay.tsx";
import { Ledger, roundsOf } from "./Scores.tsx";
import { mountScene } from "./scene.ts";

/** A card game's whole table: the scene, its controls, the sheets and the ending. */
export function cardTable<Types extends CardTypes>(game: CardGame<Types>): GameTable<Types> {
  const { scoring, Recap } = game;
  const handOf = perPlay((play: Play<Types>) => new Hand(game, play));
  const rounds = roundsOf(scoring);
  const recap: GameTable<Types>["drawers"][number] = {
    label: () => t("Last trick"),
    icon: recapIcon,
    Panel: ({ play }) => (
      <LastTrick picture={handOf(play).picture.value} names={play.names.value}>
        {Recap && <Recap play={play} />}
      </LastTrick>
    ),
  };
  return {
    mount: (parent, play) => mountScene(parent, game, play, handOf(play)),
    least: LEAST,
    longHand: true,
    paused: scoring.between,
    caption(events) {
      if (events.some(({ type }) => type === "dealt")) return t("Dealing…");
      return events.some(({ type }) => type === "scored") ? t("Counting the score…") : null;
    },
    suggest(play, move) {
      const cards = move.cards ?? (move.card ? [move.card] : []);
      handOf(play).chosen.value = cards.map((card) => ({ name: `card ${card}`, card }));
    },
    prompt(play) {
      const { chosen, offer } = handOf(play);
      const [held] = offer.value?.selection || play.sending.value.length > 0 ? [] : chosen.value;
      return held
        ? t("Touch the {card} again to play it.", { card: text.cards.name(held.card) })
        : null;
    },
    Progress({ play }) {
      const { view, phase } = play.shown.value;
      const round = rounds.scored(view) + Number(phase === "playing" && !scoring.between(view));
      const words = game.progress?.(view, play.text) ?? rounds.title(Math.max(1, round), play.text);
      const meaning =
        game.progressMeaning?.(view) ??
        t("A hand is one deal of the cards. Each is scored, and the totals decide the game.");
      return words ? <Milestone words={words} meaning={meaning} /> : null;
    },
    Actions: ({ play }) => <Actions play={play} hand={handOf(play)} />,
    Overlay: ({ play }) => <Overlay play={play} hand={handOf(play)} game={game} rounds={rounds} />,
    drawers: [
      ...(game.tricks ? [recap] : []),
      {
        label: () => t("Scores"),
        icon: scoresIcon,
        pinned: true,
        Panel: ({ play }) => <Ledger play={play} scoring={scoring} rounds={rounds} />,
      },
    ],
    Ending: ({ play }) => <Ending play={play} scoring={scoring} rounds={rounds} />,
    resultText: (play) => resultText(play, game),
    keys: (words) => [
      ...(game.keys?.(words) ?? []),
      { keys: ["←", "→", "↑", "↓"], does: t("Move among the cards") },
      { keys: ["Enter"], does: t("Play or choose the card") },
      ...(game.selection ? [{ keys: ["P"], does: t("Pass the chosen cards") }] : []),
      ...(game.reorders
        ? [{ keys: ["Shift ←", "Shift →"], does: t("Move the card along your hand") }]
        : []),
      { keys: ["R"], does: t("Ready for the next deal") },
    ],
  };
}
