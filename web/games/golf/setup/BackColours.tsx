import "./BackColours.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { BACK_COLOURS, type BackColour } from "#shared/games/golf/options.ts";
import type { GolfText } from "#shared/games/golf/text/index.ts";
import { BACK_COLOURS as INKS } from "#web/stage/cards/back-colours.ts";

interface BackColoursProps {
  text: GolfText;
  decks: number;
  value: BackColour[];
  disabled: boolean;
  onChange(backs: BackColour[]): void;
}

/** A row of small card backs for each deck. */
export function BackColours(props: BackColoursProps): JSX.Element {
  const { text, decks, value: backs, disabled, onChange } = props;
  const words = text.options.backs;
  const id = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class="field-label">{words.label}</legend>
      <p class="field-help">{words.help}</p>
      {backs.slice(0, decks).map((chosen, deck) => (
        <div key={deck} class="golf-backs" role="radiogroup" aria-label={words.deck(deck + 1)}>
          {BACK_COLOURS.map((colour) => (
            <input
              key={colour}
              type="radio"
              name={`${id}-${deck}`}
              aria-label={words.colours[colour]}
              title={words.colours[colour]}
              style={{ "--back": INKS[colour] }}
              checked={colour === chosen}
              onChange={() => onChange(backs.with(deck, colour))}
            />
          ))}
        </div>
      ))}
    </fieldset>
  );
}
