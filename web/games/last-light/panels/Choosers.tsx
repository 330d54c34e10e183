/** The questions that the run asks: a perk, a boon, a card's option, and "are you sure". */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { cardKind } from "#shared/games/last-light/content/index.ts";
import { seatOf } from "#shared/games/last-light/counts.ts";
import type { Move } from "#shared/games/last-light/moves.ts";
import { preview } from "#shared/games/last-light/preview.ts";
import type { View } from "#shared/games/last-light/types.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { addressed } from "../holder.ts";
import { openPerks } from "../progress.ts";
import { couldClear, selectionFor } from "../selection.ts";
import type { Light } from "../types.ts";
import { CardEntry } from "./Entry.tsx";

interface QuestionProps extends PlayProps<Light> {
  title: string;
  footer: JSX.Element;
  children: ComponentChildren;
}

/** Closing it answers nothing: it is put aside, to look at the table. */
function Question({ play, title, footer, children }: QuestionProps): JSX.Element {
  const [aside, setAside] = useState(false);
  return (
    <>
      <Button variant="primary" onClick={() => setAside(false)}>
        {play.text.panels.actions.choose}
      </Button>
      {!aside && (
        <Dialog title={addressed(play, title)} footer={footer} onClose={() => setAside(true)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

export function Perks({ play, view }: PlayProps<Light> & { view: View }): JSX.Element | null {
  const perks = view.options.daily ? [] : openPerks();
  const none = (): void => void play.move({ type: "perk", perk: null });
  useEffect(() => {
    // On a timer, so that it is never taken for part of a gesture.
    const timer = perks.length === 0 ? setTimeout(none) : undefined;
    return () => clearTimeout(timer);
  }, []);
  if (perks.length === 0) return null;
  const words = play.text.panels.perk;
  return (
    <Question play={play} title={words.title} footer={<Button onClick={none}>{words.none}</Button>}>
      <div class="light-choices">
        {perks.map((perk) => (
          <Button key={perk} onClick={() => play.move({ type: "perk", perk })}>
            <span class="light-perk">
              <strong>{play.text.terms.perks[perk].name}</strong>
              {play.text.terms.perks[perk].line}
            </span>
          </Button>
        ))}
      </div>
    </Question>
  );
}

export function Offer({ play, offer }: PlayProps<Light> & { offer: string[] }): JSX.Element {
  const words = play.text.panels.offer;
  const answer = (kind: string | null) => () => play.move({ type: "answer", kind });
  const decline = <Button onClick={answer(null)}>{words.decline}</Button>;
  return (
    <Question play={play} title={words.title} footer={decline}>
      <p class="dim">{words.help}</p>
      <div class="light-choices">
        {offer.map((kind) => (
          <Button key={kind} onClick={answer(kind)}>
            <CardEntry play={play} kind={kind} />
          </Button>
        ))}
      </div>
    </Question>
  );
}

export function OptionChooser({ play, kind }: PlayProps<Light> & { kind: string }): JSX.Element {
  const { terms, panels } = play.text;
  const selection = selectionFor(play);
  return (
    <Dialog title={panels.option(terms.name(kind))} onClose={() => selection.cancel()}>
      <div class="light-choices">
        {cardKind(kind).options.map((effects, option) => (
          <Button key={option} onClick={() => selection.choose(option)}>
            <span class="light-option">{terms.effects(effects)}</span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function Confirm({
  play,
  view,
  move,
}: PlayProps<Light> & { view: View; move: Move }): JSX.Element {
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
