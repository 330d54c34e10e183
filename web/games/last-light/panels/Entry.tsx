/** A card or a hazard as a row of a list. */
import "./Entry.css";
import type { JSX } from "preact";
import { cardKind, hazardKind } from "#shared/games/last-light/content/index.ts";
import {
  cardRules,
  hazardRules,
  keywordsOf,
  type Rule,
} from "#shared/games/last-light/text/faces.ts";
import type { PlayProps } from "#web/table/game.ts";
import { GameIcon } from "../GameIcon.tsx";
import { pictures } from "../pictures.ts";
import { TINTS } from "../tints.ts";
import type { Light } from "../types.ts";

type KindProps = PlayProps<Light> & { kind: string };

const Entry = ({
  play,
  kind,
  facts,
  rules,
}: KindProps & { facts: string[]; rules: Rule[] }): JSX.Element => (
  <span class="light-entry" style={{ "--tint": TINTS[play.shown.value.view.options.world].pale }}>
    <GameIcon path={pictures[kind]} />
    <span>
      <strong>{play.text.terms.name(kind)}</strong> <span class="dim">{facts.join(" · ")}</span>
      <br />
      {rules.map(({ text }) => text).join(" · ")}
    </span>
  </span>
);

export function CardEntry(props: KindProps): JSX.Element {
  const { terms } = props.play.text;
  return (
    <Entry
      {...props}
      facts={[terms.cost(cardKind(props.kind).cost)]}
      rules={cardRules(props.kind, terms)}
    />
  );
}

export function HazardEntry(props: KindProps): JSX.Element {
  const { kind } = props;
  const { terms } = props.play.text;
  return (
    <Entry
      {...props}
      facts={[terms.needs(hazardKind(kind).need), ...keywordsOf(kind, terms)]}
      rules={hazardRules(kind, terms)}
    />
  );
}
