/** What lies over the scene as text: the facts, a game's own panels, a question, the round's sheet. */
import "./Overlay.css";
import type { JSX } from "preact";
import type { Card } from "#shared/cards/cards.ts";
import { t } from "#shared/text/message.ts";
import { magnification, stageSize } from "#web/stage/least.ts";
import type { PlayProps } from "#web/table/game.ts";
import { PlayingCard } from "#web/table/PlayingCard.tsx";
import { RoundSheet, type Rounds } from "#web/table/rounds.tsx";
import { placed } from "#web/table/size.ts";
import { Told } from "#web/table/Told.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Choices } from "./Choices.tsx";
import type { CardGame, CardTypes } from "./game.ts";
import type { Hand } from "./hand.ts";
import { layOut, needsOf } from "./layout.ts";

type HandProps<Types extends CardTypes> = PlayProps<Types> & { hand: Hand<Types> };

/** Asks how to play a card that has several moves, such as an eight that names a suit. */
function Ways<Types extends CardTypes>(
  props: HandProps<Types> & Pick<CardGame<Types>, "ways"> & { card: Card },
): JSX.Element {
  const { play, hand, card, ways } = props;
  const { view } = play.shown.value;
  const choices = hand.movesWith(card).map((move) => ({
    move,
    label: ways?.label(move, view) ?? play.text.words.move(move, view, play.names.value),
  }));
  return (
    <Dialog title={ways?.question() ?? t("How will you play it?")} onClose={() => hand.clear()}>
      <div class="kit-ways">
        <PlayingCard card={card} />
        <Choices play={play} choices={choices} />
      </div>
    </Dialog>
  );
}

export function Overlay<Types extends CardTypes>(
  props: HandProps<Types> & { game: CardGame<Types>; rounds: Rounds<Types> },
): JSX.Element {
  const { play, hand, game, rounds } = props;
  const size = stageSize.value;
  const picture = hand.picture.value;
  const layout = size && layOut(size, needsOf(picture));
  const asking = hand.asking.value;
  return (
    <>
      <div class="kit-overlay" style={{ "--scale": (layout?.scale ?? 1) * magnification.value }}>
        {layout && (
          <dl class="kit-facts figures" style={placed(layout.facts)}>
            {picture.facts.map(({ label, value, help }) => (
              <div key={label}>
                <dt class="ellipsis">
                  {label}
                  <Told aria-label={t("{label}: {help}", { label, help })} tip={help} />
                </dt>
                <dd class="ellipsis">{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {layout?.strip && game.Strip && (
          <div style={placed(layout.strip)}>
            <game.Strip play={play} />
          </div>
        )}
        {layout && picture.panel && game.Panel && (
          <div class="kit-panel" style={placed(layout.middle)}>
            <game.Panel key={play.shown.value.seat} play={play} />
          </div>
        )}
      </div>
      {asking && <Ways play={play} hand={hand} card={asking} ways={game.ways} />}
      <RoundSheet play={play} rounds={rounds} />
    </>
  );
}
