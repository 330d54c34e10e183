/** Cards, and whatever else is chosen like one, in the page and not on the stage. */
import "./Cards.css";
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { rarityOf } from "#shared/games/last-light/content/index.ts";
import { needOf } from "#shared/games/last-light/counts.ts";
import { describeCard, describeHazard } from "#shared/games/last-light/text/describe.ts";
import { withFullStop } from "#shared/games/last-light/text/faces.ts";
import { glossesOf } from "#shared/games/last-light/text/glossary.ts";
import { terms } from "#shared/games/last-light/text/terms.ts";
import type { View } from "#shared/games/last-light/types.ts";
import { t } from "#shared/text/message.ts";
import { Told } from "#web/table/Told.tsx";
import { cardArt, hazardArt } from "./art/faces.ts";
import { GameIcon } from "./GameIcon.tsx";
import { Painted } from "./Painted.tsx";
import { pictureOf } from "./pictures.ts";

type Pressing = Pick<ComponentProps<typeof Told>, "act" | "barred">;

interface CardProps extends Pressing {
  kind: string;
  /** Under it: a price or a count. */
  children?: ComponentChildren;
}

export function Card({ kind, children, ...pressing }: CardProps): JSX.Element {
  const label = describeCard({ kind });
  const tip = [withFullStop(terms.rarities[rarityOf(kind)]), ...glossesOf(kind, "card")].join(" ");
  return (
    <Told class="light-card" tip={tip} {...pressing}>
      <Painted class="light-face" art={cardArt({ kind })} />
      <span class="visually-hidden">{label}</span>
      {children}
    </Told>
  );
}

export function HazardCard({ kind, view }: { kind: string; view: View }): JSX.Element {
  const hazard = { id: 0, kind };
  const art = hazardArt(hazard, needOf(view, hazard), null, view.options.world);
  const label = describeHazard(hazard, view, null);
  return (
    <Told class="light-card" tip={[withFullStop(label), ...glossesOf(kind, "hazard")].join(" ")}>
      <Painted class="light-face" art={art} />
      <span class="visually-hidden">{label}</span>
    </Told>
  );
}

interface TileProps extends Pressing {
  /** A key into the pictures. */
  picture: string;
  name: string;
  line: string;
  /** What the words in its line mean, for whoever asks. */
  help?: string[];
  /** Picks its colour. */
  tone?: string;
  chosen?: boolean;
  children?: ComponentChildren;
}

/** A road, a traveller, a relic or a perk: a medallion, a name and what it does. */
export const Tile = ({
  picture,
  name,
  line,
  help = [],
  tone,
  chosen,
  children,
  ...pressing
}: TileProps): JSX.Element => (
  <Told
    class="light-tile"
    tip={help.length > 0 ? help.join(" ") : t("{name}. {line}", { name, line })}
    data-tone={tone}
    aria-pressed={chosen}
    {...pressing}
  >
    <span class="light-medal">
      <GameIcon path={pictureOf(picture)} />
    </span>
    <span class="light-tile-words">
      <strong>{name}</strong> <span>{line}</span> {children}
    </span>
  </Told>
);
