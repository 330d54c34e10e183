import "./LastTrick.css";
import type { ComponentChildren, JSX } from "preact";
import type { Names } from "#shared/games/words.ts";
import { t } from "#shared/text/message.ts";
import { PlayingCard } from "#web/table/PlayingCard.tsx";
import { type Picture, playerOf } from "./picture.ts";

/** What a player at a real table may ask to see again. */
export function LastTrick(props: {
  picture: Picture;
  names: Names;
  children: ComponentChildren;
}): JSX.Element {
  const { picture, names, children } = props;
  const { last } = picture;
  return (
    <div class="kit-last">
      {last ? (
        <ol>
          {last.cards.map((card, order) => (
            <li key={card}>
              <PlayingCard card={card} />
              <bdi class="ellipsis">{names[playerOf(last, order, picture)]}</bdi>
              {playerOf(last, order, picture) === last.winner && <strong>{t("Won")}</strong>}
            </li>
          ))}
        </ol>
      ) : (
        <p class="dim">{t("No trick has been played yet.")}</p>
      )}
      {children}
    </div>
  );
}
