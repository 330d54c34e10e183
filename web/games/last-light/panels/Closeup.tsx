import "./Closeup.css";
import type { JSX } from "preact";
import { cardKind } from "#shared/games/last-light/content/index.ts";
import { needOf } from "#shared/games/last-light/counts.ts";
import { cardRules, hazardRules, keywordsOf } from "#shared/games/last-light/text/faces.ts";
import { series } from "#shared/text/prose.ts";
import type { Rect } from "#web/stage/geometry.ts";
import type { PlayProps } from "#web/table/game.ts";
import { placed } from "#web/table/size.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { describe } from "../explain.ts";
import { GameIcon } from "../GameIcon.tsx";
import { ROWS } from "../layout.ts";
import { pictureOf, signOf } from "../pictures.ts";
import { selectionFor } from "../selection.ts";
import type { LastLight } from "../types.ts";
import { cardsIn, windowsFor } from "../windows.ts";

const LEAST_SKY = 72;

/** The whole of the compact card that is pointed at or picked: in the sky, or else as a notice. */
export function Closeup({ play, sky }: PlayProps<LastLight> & { sky: Rect }): JSX.Element | null {
  const { terms } = play.text;
  const { pointed, picked } = selectionFor(play);
  const view = windowsFor(play).picture.value;
  const things = ROWS.flatMap((row) => cardsIn(view, row).map((card) => ({ card, row })));
  const thing = things.find(({ card }) => card.id === (pointed.value ?? picked.value?.id));
  if (!thing) return null;
  if (sky.height < LEAST_SKY)
    return <Banner kind="closeup" message={describe(thing, view, play)} />;
  const { card, row } = thing;
  const { kind } = card;
  const [facts, rules] =
    row === "hand"
      ? [[terms.cost(cardKind(kind).cost)], cardRules(kind)]
      : [
          [terms.needs(needOf(view, card) - (card.progress ?? 0)), ...keywordsOf(kind)],
          hazardRules(kind),
        ];
  return (
    <div class="light-sky" style={placed(sky)} aria-hidden="true">
      <div key={card.id} class="light-closeup" data-row-of={row}>
        <GameIcon path={pictureOf(kind)} />
        <p>
          <strong>{terms.name(kind)}</strong> <small>{series(facts)}</small>
          <br />
          {rules.map(({ icon, text }) => (
            <span key={text} class="light-rule">
              <GameIcon path={signOf(icon)} /> {text}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}
