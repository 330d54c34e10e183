import { rarityOf } from "#shared/games/last-light/content/index.ts";
import { seatOf } from "#shared/games/last-light/counts.ts";
import { cardObjection } from "#shared/games/last-light/moves.ts";
import { describeCard, describeHazard } from "#shared/games/last-light/text/describe.ts";
import { glossesOf } from "#shared/games/last-light/text/glossary.ts";
import type { HandCard, Hazard, View } from "#shared/games/last-light/types.ts";
import type { Play } from "#web/table/play.ts";
import type { RowName } from "./layout.ts";
import type { LastLight } from "./types.ts";

type Thing = { card: HandCard & Hazard; row: RowName };

/** All that its full face says. */
export const describe = ({ card, row }: Thing, view: View, { names }: Play<LastLight>): string =>
  row === "hand" ? describeCard(card) : describeHazard(card, view, names.value);

/** Its rarity and its face, what its words mean, and why it cannot be played. One line each. */
export function explain({ card, row }: Thing, view: View, play: Play<LastLight>): string {
  const { text } = play;
  const refusal = row === "hand" && cardObjection(view, seatOf(view), card);
  return [
    `${text.terms.rarities[rarityOf(card.kind)]} · ${describe({ card, row }, view, play)}`,
    ...glossesOf(card.kind, row === "hand" ? "card" : "hazard"),
    ...(refusal ? [text.words.refusals[refusal]] : []),
  ].join("\n");
}
