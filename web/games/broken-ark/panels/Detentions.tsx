import "./Detain.css";
import lockIcon from "lucide-static/icons/lock.svg?raw";
import type { JSX } from "preact";
import { type Detainable, stakesOf } from "#shared/games/broken-ark/detention.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Told } from "#web/table/Told.tsx";
import { text } from "#web/text.ts";
import { Icon } from "#web/ui/Icon.tsx";
import type { BrokenArk } from "../types.ts";
import { CardName } from "./Names.tsx";

/** Each detained card and who detained it, at the value that the viewer knows of. */
export function Detentions({ play }: PlayProps<BrokenArk>): JSX.Element {
  const { detentions } = play.shown.value.view;
  const { terms, panels } = play.text;
  const stakes = stakesOf(detentions);
  const explain = (card: Detainable | null, name: string): string =>
    card
      ? t("{name} detained the {card}. For whoever takes it: {effect}.", {
          name,
          card: text.cards.name(card),
          effect: terms.effect(card, stakes[card]),
        })
      : t("{name} detained a scoring card face down. It counts double, and shows when played.", {
          name,
        });
  return (
    <ul class="ark-detentions" aria-label={panels.detention.title}>
      {detentions.map(({ card, seat, call }) => (
        <li key={call}>
          <Told tip={explain(card, at(play.names.value, seat))}>
            {card ? <CardName card={card} /> : <Icon svg={lockIcon} />}
            {card ? (
              terms.brief(card, stakes[card])
            ) : (
              <span class="visually-hidden">{panels.auction.hidden}</span>
            )}
            <span class="ellipsis">{play.names.value[seat]}</span>
          </Told>
        </li>
      ))}
    </ul>
  );
}
