/** The questions that a shot can raise. Each can be put aside, to look at the table. */

import "./Question.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DECK, makeCard } from "#shared/cards/cards.ts";
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { freeSuits, rankOfBall } from "#shared/games/poker-pool/pots.ts";
import { CUE } from "#shared/games/poker-pool/spots.ts";
import type { Phase, View } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { PlayingCard } from "#web/table/PlayingCard.tsx";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import type { PokerPool } from "../types.ts";
import { Hand } from "./Hand.tsx";

type QuestionProps = PlayProps<PokerPool> & { view: View; onClose(): void };

const digitOf = ({ key }: KeyboardEvent): number => (/^[1-6]$/.test(key) ? Number(key) - 1 : -1);

function Suit({ play, view, onClose }: QuestionProps): JSX.Element {
  const { title, help } = play.text.panels.suit;
  const suits = freeSuits(view);
  const rank = rankOfBall(view.resolving?.pots[0]?.ball ?? CUE);
  const onKey = (event: KeyboardEvent): void => {
    const suit = suits[digitOf(event)];
    if (suit) void play.move({ type: "suit", suit });
  };
  return (
    <Dialog title={title} onClose={onClose} onKey={onKey}>
      <p class="dim">{help}</p>
      <Hand cards={at(view.hands, view.shooter)} />
      <div class="pool-suits">
        {suits.map((suit) => (
          <Button
            key={suit}
            aria-label={text.cards.suits[suit]}
            onClick={() => play.move({ type: "suit", suit })}
          >
            {rank && <PlayingCard card={makeCard(rank, suit)} />}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function Wild({ play, view, onClose }: QuestionProps): JSX.Element {
  const { title, help } = play.text.panels.wild;
  const hand = at(view.hands, view.shooter);
  return (
    <Dialog title={title} class="pool-wide" onClose={onClose}>
      <p class="dim">{help}</p>
      <Hand cards={hand} />
      <div class="pool-deck">
        {DECK.map((card) => (
          <button
            key={card}
            type="button"
            aria-disabled={hand.includes(card)}
            onClick={() =>
              hand.includes(card)
                ? play.explain(play.text.words.refusals["poker-pool/card-held"] ?? "")
                : play.move({ type: "wild", card })
            }
          >
            <PlayingCard card={card} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Discard({ play, view, onClose }: QuestionProps): JSX.Element {
  const words = play.text.panels.discard;
  const hand = at(view.hands, view.shooter);
  const [chosen, choose] = useState(-1);
  const card = hand[chosen];
  const confirm = (): void => void (card && play.move({ type: "discard", card }));
  const onKey = (event: KeyboardEvent): void => {
    if (digitOf(event) >= 0) choose(digitOf(event));
    else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) confirm();
  };
  const footer = (
    <Button variant="primary" barred={!card && t("Choose a card first.")} onClick={confirm}>
      {words.confirm}
    </Button>
  );
  return (
    <Dialog title={words.title} footer={footer} onClose={onClose} onKey={onKey}>
      <p class="dim" role="status">
        {card ? words.leaves(play.text.terms.hand(hand.toSpliced(chosen, 1))) : words.help}
      </p>
      <div class="pool-deck pool-six">
        {hand.map((each, index) => (
          <button
            key={each}
            type="button"
            aria-pressed={index === chosen}
            onClick={() => choose(index)}
          >
            <PlayingCard card={each} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function IllegalBreak({ play, onClose }: QuestionProps): JSX.Element {
  const words = play.text.panels.illegalBreak;
  const footer = (["accept", "rerack"] as const).map((type) => (
    <Button key={type} onClick={() => play.move({ type })}>
      {words[type]}
    </Button>
  ));
  return (
    <Dialog title={words.title} footer={footer} onClose={onClose}>
      <p>{words.help(feelOf(play.latest.value.view).breakRails)}</p>
    </Dialog>
  );
}

const QUESTIONS: Partial<Record<Phase, (props: QuestionProps) => JSX.Element>> = {
  suit: Suit,
  wild: Wild,
  discard: Discard,
  illegalBreak: IllegalBreak,
};

export function Question(props: QuestionProps): JSX.Element | null {
  const Asked = QUESTIONS[props.view.phase];
  return Asked ? <Asked {...props} /> : null;
}
