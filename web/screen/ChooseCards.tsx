/** Several cards as one move, for the text table: a box for each card, and one button. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "#shared/cards/cards.ts";
import { type Choice, isChoice } from "#shared/games/choice.ts";
import { t } from "#shared/text/message.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";

interface ChooseCardsProps {
  choice: Choice<unknown>;
  label(move: unknown): string;
  make(move: unknown): void;
}

export function ChooseCards({ choice, label, make }: ChooseCardsProps): JSX.Element {
  const [chosen, setChosen] = useState<Card[]>([]);
  const { from, count } = choice;
  const move = isChoice(choice, chosen) ? choice.move(chosen) : null;
  const toggle = (card: Card): void =>
    setChosen((cards) => from.filter((each) => cards.includes(each) !== (each === card)));
  return (
    <fieldset>
      <legend>{t("Choose {count, plural, one {a card} other {# cards}}", { count })}</legend>
      {from.map((card) => (
        <label key={card}>
          <input type="checkbox" checked={chosen.includes(card)} onChange={() => toggle(card)} />
          {text.cards.name(card)}
        </label>
      ))}
      <div>
        <Button disabled={move === null} onClick={() => make(move)}>
          {move === null
            ? t("{chosen} of {count} chosen", { chosen: chosen.length, count })
            : label(move)}
        </Button>
      </div>
    </fieldset>
  );
}
