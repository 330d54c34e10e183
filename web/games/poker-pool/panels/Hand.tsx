import "./Hand.css";
import type { JSX } from "preact";
import type { Card } from "#shared/cards/cards.ts";
import { sortHand } from "#shared/games/poker-pool/hands.ts";
import { PlayingCard } from "#web/table/PlayingCard.tsx";

export const Hand = ({ cards }: { cards: readonly Card[] }): JSX.Element => (
  <p class="pool-hand">
    {sortHand(cards).map((card) => (
      <PlayingCard key={card} card={card} />
    ))}
  </p>
);
