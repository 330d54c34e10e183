import "./Detain.css";
import type { JSX } from "preact";
import { DETAINABLE, STAKE, stakesOf } from "#shared/games/broken-ark/detention.ts";
import type { Move } from "#shared/games/broken-ark/moves.ts";
import type { PlayProps } from "#web/table/game.ts";
import { PlayingCard } from "#web/table/PlayingCard.tsx";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import type { BrokenArk } from "../types.ts";

type Raise = Extract<Move, { type: "detain" | "flip" }>;

/** Each choice says what it does to the card's value. */
export function Detain(
  props: PlayProps<BrokenArk> & { raises: Raise[]; onClose(): void },
): JSX.Element {
  const { play, raises, onClose } = props;
  const { terms, panels } = play.text;
  const words = panels.detention;
  const stakes = stakesOf(play.shown.value.view.detentions);
  const choice = (move: Raise): JSX.Element => {
    const way = move.type === "flip" ? "flip" : move.faceUp ? "faceUp" : "faceDown";
    return (
      <Button key={way} onClick={() => play.move(move)}>
        {words[way]}
        <small>{terms.effect(move.card, STAKE[way === "flip" ? "faceUp" : way])}</small>
      </Button>
    );
  };
  return (
    <Dialog title={words.choose} onClose={onClose}>
      <p class="dim">{words.help}</p>
      <ul class="ark-detain">
        {DETAINABLE.filter((card) => raises.some((move) => move.card === card)).map((card) => (
          <li key={card}>
            <PlayingCard card={card} />
            <div>
              <p class="dim">{words.now(terms.effect(card, stakes[card]))}</p>
              {raises.filter((move) => move.card === card).map(choice)}
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
