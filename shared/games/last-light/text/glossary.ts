/** What each word on a card means, for whoever asks about that card. */
import { t } from "#shared/text/message.ts";
import type { Effect } from "../content/effects.ts";
import { cardKind, hazardKind } from "../content/index.ts";
import { terms } from "./terms.ts";

/** Effects that say all there is to say have none. */
const EFFECTS: Partial<Record<Effect["does"], string>> = {
  strike: t("Strike: fills one hazard’s ring by so much."),
  sweep: t("Sweep: strikes every hazard that faces one player."),
  lob: t("Lob: strikes the last hazard in the row."),
  repel: t("Repel: shuffles a hazard back among those to come."),
  scrap: t("Scrap: removes another card in your hand from the run."),
  thaw: t("Thaw: frees a frozen card."),
  guard: t("Guard: cancels one steal or freeze."),
  freeze: t("Freeze: locks a card of your next hand for two turns."),
  steal: t("Steal: takes a card of your next hand for good."),
  edge: t("Edge: adds to your next strike this turn."),
  ward: t("Ward: is taken off the next hurts this turn."),
  delay: t("Delay: changes the turns left on timers."),
  hone: t("Hone: upgrades cards of your deck, at random."),
  vigour: t("Vigour: changes health and its maximum."),
  boon: t("Boon: take one of three cards into your deck."),
  relic: t("Relic: helps you for the rest of the run."),
  unveil: t("Unveil: shows what Veiled hazards are."),
  mark: t("Mark: every blow on it is 1 stronger this turn."),
};

export const explained = (effects: readonly (Effect | null | undefined)[]): string[] => [
  ...new Set(effects.flatMap((effect) => (effect && EFFECTS[effect.does]) || [])),
];

export function glossesOf(kind: string, sort: "card" | "hazard"): string[] {
  if (sort === "card") {
    const { options, drawn, once } = cardKind(kind);
    return [
      ...explained([...options, drawn].flat()),
      ...(once ? [t("Once: it leaves the run when played.")] : []),
      ...(drawn ? [t("Drawn: happens by itself as the card is drawn.")] : []),
    ];
  }
  const { keywords = [], cleared, letGo, stays, struck, fuse, hides, plus } = hazardKind(kind);
  return [
    ...(hides ? (["veiled"] as const) : keywords.filter((each) => each !== "beacon")).map(
      (keyword) =>
        t("{keyword}: {help}", {
          keyword: terms.keywords[keyword],
          help: terms.keywordHelp[keyword],
        }),
    ),
    ...(plus ? [t("Need: its ring changes with what is named, and already counts it.")] : []),
    ...(stays ? [t("Stays: happens if it is still there when the turn ends.")] : []),
    ...(fuse ? [t("Timer: its corner counts the turns until it goes off.")] : []),
    ...explained([cleared, letGo, stays, struck, fuse?.effects].flat()),
  ];
}
