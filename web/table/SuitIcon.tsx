import "./SuitIcon.css";
import type { JSX } from "preact";
import type { Suit } from "#shared/cards/cards.ts";
import { settings } from "#web/device/settings.ts";
import { SUIT_PATHS } from "#web/stage/suits.ts";
import { text } from "#web/text.ts";

/** A suit within a line of text on a dark ground. */
export const SuitIcon = ({ suit }: { suit: Suit }): JSX.Element => (
  <svg
    class="suit-icon"
    viewBox="0 0 100 100"
    role="img"
    aria-label={text.cards.suits[suit]}
    data-suit={suit}
    data-four-colour={settings.fourColour.value}
  >
    <path d={SUIT_PATHS[suit]} />
  </svg>
);
