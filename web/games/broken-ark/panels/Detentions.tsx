import "./Detain.css";
import lockIcon from "lucide-static/icons/lock.svg?raw";
import type { JSX } from "preact";
import { stakesOf } from "#shared/games/broken-ark/detention.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Icon } from "#web/ui/Icon.tsx";
import type { Ark } from "../types.ts";
import { CardName } from "./Names.tsx";

/** Each detained card and who detained it, at the value that the viewer knows of. */
export function Detentions({ play }: PlayProps<Ark>): JSX.Element {
  const { detentions } = play.shown.value.view;
  const { terms, panels } = play.text;
  const stakes = stakesOf(detentions);
  return (
    <ul class="ark-detentions" aria-label={panels.detention.title}>
      {detentions.map(({ card, seat, call }) => (
        <li key={call} title={card ? terms.effect(card, stakes[card]) : panels.auction.hidden}>
          {card ? <CardName card={card} /> : <Icon svg={lockIcon} />}
          {card ? (
            terms.brief(card, stakes[card])
          ) : (
            <span class="visually-hidden">{panels.auction.hidden}</span>
          )}
          <span class="ellipsis">{terms.seats[seat]}</span>
        </li>
      ))}
    </ul>
  );
}
