/** Bids and cards within a line of text. */

import "./Names.css";
import type { JSX } from "preact";
import { type Card, rankLabel, rankOf, suitOf } from "#shared/cards/cards.ts";
import type { Bid, Strain } from "#shared/games/broken-ark/auction.ts";
import { t } from "#shared/text/message.ts";
import { SuitIcon } from "#web/table/SuitIcon.tsx";
import type { BrokenArk } from "../types.ts";

type Text = BrokenArk["text"];

export const StrainName = ({ strain, text }: { strain: Strain; text: Text }): JSX.Element =>
  strain === "N" ? <span>{text.terms.noTrumps}</span> : <SuitIcon suit={strain} />;

export const BidName = (props: { bid: Bid & { doubled?: number }; text: Text }): JSX.Element => (
  <b class="ark-name">
    {props.bid.level}
    <StrainName strain={props.bid.strain} text={props.text} />
    {props.bid.doubled ? (
      <small> {props.bid.doubled > 1 ? t("redoubled") : t("doubled")}</small>
    ) : null}
  </b>
);

export const CardName = ({ card }: { card: Card }): JSX.Element => (
  <b class="ark-name">
    {rankLabel(rankOf(card))}
    <SuitIcon suit={suitOf(card)} />
  </b>
);
