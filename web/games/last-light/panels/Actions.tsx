import type { JSX } from "preact";
import { seatOf } from "#shared/games/last-light/counts.ts";
import { objection } from "#shared/games/last-light/moves.ts";
import { isWasted } from "#shared/games/last-light/preview.ts";
import type { PlayProps } from "#web/table/game.ts";
import { KeyButton } from "#web/table/KeyButton.tsx";
import { Button } from "#web/ui/Button.tsx";
import { selectionFor } from "../selection.ts";
import type { Light } from "../types.ts";
import { Confirm, Offer, OptionChooser, Perks } from "./Choosers.tsx";

export function Actions({ play }: PlayProps<Light>): JSX.Element | null {
  const words = play.text.panels.actions;
  const selection = selectionFor(play);
  const [view, picked, aiming, asking] = [
    selection.view.value,
    selection.picked.value,
    selection.aiming.value,
    selection.asking.value,
  ];
  if (!view) return null;
  const seat = seatOf(view);
  const { offers = [], hand = [] } = view.players[seat] ?? {};
  if (view.turn === 0) return <Perks key={seat} play={play} view={view} />;
  // An offer waits until the move that earned it has been seen.
  if (offers[0])
    return play.shown.value.view.players[seat]?.offers[0] ? (
      <Offer key={offers[0].join()} play={play} offer={offers[0]} />
    ) : null;

  const card = hand.find(({ id }) => id === picked?.id);
  const hazard = view.row.find(({ id }) => id === picked?.id);
  const point = (pointed: "endTurn" | null) => (): void => {
    selection.pointed.value = pointed;
  };
  return (
    <>
      {(card || hazard) && (
        <Button variant="quiet" onClick={() => selection.cancel()}>
          {words.cancel}
        </Button>
      )}
      {aiming && !objection(view, seat, aiming.move) && !isWasted(view, seat, aiming.move) && (
        <KeyButton shortcut="p" variant="primary" act={() => selection.attempt(aiming.move)}>
          {words.play}
        </KeyButton>
      )}
      {hazard && (
        <KeyButton
          shortcut="l"
          variant="primary"
          act={() => selection.attempt({ type: "letGo", hazard: hazard.id })}
        >
          {words.letGo}
        </KeyButton>
      )}
      {!card && !hazard && (
        <KeyButton
          shortcut="e"
          variant="primary"
          act={() => selection.attempt({ type: "endTurn" })}
          onPointerEnter={point("endTurn")}
          onPointerLeave={point(null)}
        >
          {words.endTurn}
        </KeyButton>
      )}
      {card && !aiming && <OptionChooser play={play} kind={card.kind} />}
      {asking && !objection(view, seat, asking) && (
        <Confirm play={play} view={view} move={asking} />
      )}
    </>
  );
}
