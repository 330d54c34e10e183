import "./PlayingCard.css";
import type { JSX } from "preact";
import { type Card, JOKER, type Joker, rankLabel, rankOf, suitOf } from "#shared/cards/cards.ts";
import { settings } from "#web/device/settings.ts";
import { STAR, SUIT_PATHS } from "#web/stage/suits.ts";
import { text } from "#web/text.ts";

/** A small face-up card for sheets and dialogs. It scales with the font size around it. */
export function PlayingCard({ card }: { card: Card | Joker }): JSX.Element {
  const rank = card === JOKER ? null : rankOf(card);
  return (
    <span
      class="playing-card"
      role="img"
      aria-label={text.cards.name(card)}
      data-suit={card === JOKER ? JOKER : suitOf(card)}
      data-theme={settings.cardTheme.value}
      data-four-colour={settings.fourColour.value}
    >
      {rank && rankLabel(rank)}
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={card === JOKER ? STAR : SUIT_PATHS[suitOf(card)]} />
      </svg>
    </span>
  );
}
