import type { JSX } from "preact";
import { seatOf } from "#shared/games/last-light/counts.ts";
import { objection } from "#shared/games/last-light/moves.ts";
import { isWasted } from "#shared/games/last-light/preview.ts";
import type { PlayProps } from "#web/table/game.ts";
import { KeyButton } from "#web/table/KeyButton.tsx";
import { Button } from "#web/ui/Button.tsx";
import { selectionFor } from "../selection.ts";
import type { LastLight } from "../types.ts";
import { Confirm, Offer, OptionChooser } from "./Choosers.tsx";
import { EndTurn } from "./EndTurn.tsx";
import { SetOut } from "./SetOut.tsx";
import { Stop } from "./Stop.tsx";

export function Actions({ play }: PlayProps<LastLight>): JSX.Element | null {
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
  const { offers = [], stops = [], hand = [] } = view.players[seat] ?? {};
  if (view.turn === 0) return <SetOut key={seat} play={play} view={view} />;
  // An offer or a stop waits until the move that earned it has been seen.
  if (offers[0])
    return play.shown.value.view.players[seat]?.offers[0] ? (
      <Offer key={offers[0].join()} play={play} offer={offers[0]} />
    ) : null;
  if (stops[0])
    return play.shown.value.view.players[seat]?.stops[0] ? (
      <Stop
        key={`${seat} ${stops[0].at} ${stops.length}`}
        play={play}
        view={view}
        stop={stops[0]}
      />
    ) : null;

  const card = hand.find(({ id }) => id === picked?.id);
  const hazard = view.row.find(({ id }) => id === picked?.id);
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
      {!card && !hazard && <EndTurn play={play} view={view} />}
      {card && !aiming && <OptionChooser play={play} kind={card.kind} />}
      {asking && !objection(view, seat, asking) && (
        <Confirm play={play} view={view} move={asking} />
      )}
    </>
  );
}
