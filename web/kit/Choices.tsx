import "./Choices.css";
import type { ComponentChildren, JSX } from "preact";
import type { GameTypes, PlayProps } from "#web/table/game.ts";
import { actingView } from "#web/table/play.ts";
import { Button } from "#web/ui/Button.tsx";

export interface MoveChoice<Move> {
  move: Move;
  /** What its button shows. A screen reader is given the game's words for the move. */
  label: ComponentChildren;
}

/** A button for each of some moves. Out of turn it shows nothing. */
export function Choices<Types extends GameTypes>(
  props: PlayProps<Types> & { choices: MoveChoice<Types["move"]>[] },
): JSX.Element | null {
  const { play, choices } = props;
  const view = actingView(play);
  if (view === null) return null;
  return (
    <fieldset class="kit-choices">
      {choices.map(({ move, label }) => (
        <Button
          key={JSON.stringify(move)}
          aria-label={play.text.words.move(move, view, play.names.value)}
          onClick={() => play.move(move)}
        >
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
