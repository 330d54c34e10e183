import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { choicesOf, isAiming } from "#shared/games/poker-pool/moves.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { KeyButton } from "#web/table/KeyButton.tsx";
import { actingView } from "#web/table/play.ts";
import { Button } from "#web/ui/Button.tsx";
import { cueFor } from "../cue.ts";
import type { PokerPool } from "../types.ts";
import { Question } from "./Question.tsx";

export function Actions({ play }: PlayProps<PokerPool>): JSX.Element | null {
  const { controls, placing } = play.text.panels;
  const cue = cueFor(play);
  const view = actingView(play);
  const { moves } = play.shown.value;
  const [asideAt, setAsideAt] = useState<number | null>(null);
  if (!view || cue.struck.value) return null;
  if (view.phase === "between")
    return (
      <KeyButton shortcut="r" variant="primary" act={() => play.move({ type: "ready" })}>
        {t("Ready")}
      </KeyButton>
    );
  if (!isAiming(view))
    return (
      <>
        <Button variant="primary" onClick={() => setAsideAt(null)}>
          {controls.choose}
        </Button>
        {asideAt !== moves && (
          <Question key={moves} play={play} view={view} onClose={() => setAsideAt(moves)} />
        )}
      </>
    );
  const togglePlacing = (): void => {
    cue.placing.value = !cue.placing.value;
  };
  return (
    <>
      {view.inHand && (
        <KeyButton
          shortcut="m"
          variant={cue.placing.value ? "primary" : "secondary"}
          act={togglePlacing}
        >
          {cue.placing.value ? placing.done : placing.again}
        </KeyButton>
      )}
      {choicesOf(view).map(
        (move) =>
          (move.type === "stand" || move.type === "endTurn") && (
            <KeyButton key={move.type} shortcut={move.type.charAt(0)} act={() => play.move(move)}>
              {controls[move.type]}
            </KeyButton>
          ),
      )}
    </>
  );
}
