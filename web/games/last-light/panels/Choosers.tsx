/** The questions that the run asks: a boon, a card's option, and "are you sure". */

import type { JSX } from "preact";
import { cardKind } from "#shared/games/last-light/content/index.ts";
import { seatOf } from "#shared/games/last-light/counts.ts";
import type { Move } from "#shared/games/last-light/moves.ts";
import { preview } from "#shared/games/last-light/preview.ts";
import { explained } from "#shared/games/last-light/text/glossary.ts";
import type { View } from "#shared/games/last-light/types.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Card, Tile } from "../Cards.tsx";
import { addressed } from "../holder.ts";
import { couldClear, selectionFor } from "../selection.ts";
import type { LastLight } from "../types.ts";
import { Question } from "./Question.tsx";

export function Offer({ play, offer }: PlayProps<LastLight> & { offer: string[] }): JSX.Element {
  const words = play.text.panels.offer;
  const answer = (kind: string | null) => () => play.move({ type: "answer", kind });
  const decline = <Button onClick={answer(null)}>{words.decline}</Button>;
  return (
    <Question play={play} title={words.title} footer={decline}>
      <p class="dim">{words.help}</p>
      <div class="light-cards light-dealt">
        {offer.map((kind) => (
          <Card key={kind} kind={kind} act={answer(kind)} />
        ))}
      </div>
    </Question>
  );
}

export function OptionChooser({
  play,
  kind,
}: PlayProps<LastLight> & { kind: string }): JSX.Element {
  const { terms, panels } = play.text;
  const selection = selectionFor(play);
  return (
    <Dialog title={panels.option(terms.name(kind))} onClose={() => selection.cancel()}>
      <div class="light-list light-choices">
        {cardKind(kind).options.map((effects, option) => (
          <Tile
            key={option}
            picture={kind}
            name={terms.effects(effects, kind)}
            line={explained(effects, kind).join(" ")}
            act={() => selection.choose(option)}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function Confirm({
  play,
  view,
  move,
}: PlayProps<LastLight> & { view: View; move: Move }): JSX.Element {
  const { panels, words } = play.text;
  const selection = selectionFor(play);
  const footer = (
    <>
      <Button onClick={() => selection.cancel()}>{panels.actions.cancel}</Button>
      <Button variant="primary" onClick={() => selection.send(move)}>
        {panels.confirm.yes}
      </Button>
    </>
  );
  const onKey = ({ key, target }: KeyboardEvent): void => {
    if (key === "Enter" && !(target instanceof HTMLButtonElement)) selection.send(move);
  };
  return (
    <Dialog
      title={addressed(play, words.move(move, view, play.names.value))}
      footer={footer}
      onKey={onKey}
      onClose={() => selection.cancel()}
    >
      <p>{panels.preview(preview(view, seatOf(view), move))}</p>
      {move.type === "endTurn" && couldClear(view) && <p class="dim">{panels.confirm.unused}</p>}
    </Dialog>
  );
}
