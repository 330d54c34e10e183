import "./Choices.css";
import type { ComponentChildren, JSX } from "preact";
import type { GameTypes, PlayProps } from "#web/table/game.ts";
import { actingView } from "#web/table/play.ts";
import { Button } from "#web/ui/Button.tsx";

export interface MoveChoice<Move> {
  move: Move;
  /** What its button shows. A screen reader is given the game's words for the move. */
  label: ComponentChildren;
  /** Why it may not be chosen, which a touch on it then says. */
  barred?: string;
}

/** A question and a button for each answer, such as a bid. Out of turn it shows nothing. */
export function Choices<Types extends GameTypes>(
  props: PlayProps<Types> & { question?: string; choices: MoveChoice<Types["move"]>[] },
): JSX.Element | null {
  const { play, question, choices } = props;
  const view = actingView(play);
  if (view === null) return null;
  return (
    <fieldset class="kit-choices">
      {question && <legend>{question}</legend>}
      {choices.map(({ move, label, barred }) => (
        <Button
          key={JSON.stringify(move)}
          aria-label={play.text.words.move(move, view, play.names.value)}
          aria-disabled={Boolean(barred)}
          onClick={() => (barred ? play.explain(barred) : play.move(move))}
        >
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
