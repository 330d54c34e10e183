import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { legalMoves } from "#shared/games/golf/moves.ts";
import type { PlayProps } from "#web/table/game.ts";
import { KeyButton } from "#web/table/KeyButton.tsx";
import { actingView } from "#web/table/play.ts";
import { Button } from "#web/ui/Button.tsx";
import { ConfirmDialog } from "#web/ui/ConfirmDialog.tsx";
import { useKey } from "#web/ui/keys.ts";
import type { Golf } from "../types.ts";

/** The moves that are made with a button. The rest are made by touching a card. */
const BUTTONS = ["discard", "putBack", "decline", "ready"] as const;

export function Actions({ play }: PlayProps<Golf>): JSX.Element {
  const view = actingView(play);
  const types = view ? legalMoves(view).map(({ type }) => type) : [];
  useKey("s", types.includes("decline") ? () => play.move({ type: "decline" }) : null);
  useKey("r", types.includes("ready") ? () => play.move({ type: "ready" }) : null);
  return (
    <>
      {BUTTONS.filter((type) => types.includes(type)).map((type) => (
        <Button
          key={type}
          variant={type === "ready" ? "primary" : "secondary"}
          onClick={() => play.move({ type })}
        >
          {play.text.panels.actions[type]}
        </Button>
      ))}
      {types.includes("knock") && <Knock play={play} />}
    </>
  );
}

/** Drawn only while a knock is legal, so its question goes when the turn does. */
function Knock({ play }: PlayProps<Golf>): JSX.Element {
  const { actions, knock: words } = play.text.panels;
  const { finisher, options } = play.latest.value.view;
  const [asking, setAsking] = useState(false);

  return (
    <>
      <KeyButton shortcut="k" act={() => setAsking(true)}>
        {actions.knock}
      </KeyButton>
      {asking && (
        <ConfirmDialog
          title={words.title}
          no={words.cancel}
          yes={actions.knock}
          onConfirm={() => play.move({ type: "knock" })}
          onClose={() => setAsking(false)}
        >
          <p>{finisher === undefined ? words.goOut : words.finalTurn}</p>
          {finisher === undefined && options.knockPenalty && <p class="dim">{words.penalty}</p>}
        </ConfirmDialog>
      )}
    </>
  );
}
