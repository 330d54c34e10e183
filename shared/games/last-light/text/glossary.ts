/** What each word on a card means, for whoever asks about that card. */
import { t } from "#shared/text/message.ts";
import { capitalised } from "#shared/text/prose.ts";
import type { Count, Effect, Rule } from "../content/effects.ts";
import { cardKind, hazardKind } from "../content/index.ts";
import { describeCard } from "./describe.ts";
import { terms } from "./terms.ts";

/** Effects that say all there is to say have none. */
const EFFECTS: Partial<Record<Effect["does"], string>> = {
  strike: t("Strike: fills one hazard’s ring by so much."),
  sweep: t("Sweep: strikes every hazard that faces one player."),
  lob: t("Lob: strikes the last hazard that faces you and is not Tiny."),
  repel: t("Repel: shuffles a hazard back among those to come."),
  scrap: t("Scrap: removes another card in your hand from the run."),
  thaw: t("Thaw: frees a frozen card."),
  guard: t("Guard: cancels one steal or freeze."),
  freeze: t("Freeze: locks a card of your next hand for two turns."),
  steal: t("Steal: takes a card of your next hand for good."),
  edge: t("Edge: adds to your next strike this turn."),
  ward: t("Ward: is taken off the next hurts this turn."),
  delay: t("Timers: changes the turns left before hazards go off."),
  hone: t("Upgrade: makes a card stronger or cheaper."),
  boon: t("Boon: take one of three cards into your deck."),
  relic: t("Relic: helps you for the rest of the run."),
  unveil: t("Unveil: shows what Veiled hazards are."),
  mark: t("Mark: every blow on it is 1 stronger this turn."),
  heal: t("Heal: you win back so much health."),
  hurt: t("Hurt: you lose so much health."),
  ripen: t("Grow: each hazard that can becomes its next, larger kind."),
};

/** What an amount may be counted from. Energy, coins and cards played need no more words. */
const COUNTS: Record<Exclude<Count, "gauge">, string | null> = {
  tiny: t("the Tiny hazards that face you."),
  frozen: t("the frozen cards in your hand."),
  debts: t("the Debt cards in your hand."),
  curses: t("the Curse cards in your hand."),
  crowd: t("the hazards that face you, but for Tiny ones."),
  pack: t("the Pack hazards that face you."),
  veiled: t("the Veiled hazards that face you."),
  fuses: t("the hazards with a timer that face you."),
  relics: t("the relics that you carry."),
  wounds: t("the health that is missing, for each player."),
  dark: t("the light that has burnt."),
  played: null,
  energy: null,
  coins: null,
};

const gloss = (keyword: string, help: string): string =>
  t("{keyword}: {help}", { keyword: capitalised(keyword), help });

function countGloss(count: Count | undefined, owner?: string): string | null {
  if (!count) return null;
  const help =
    count === "gauge" ? t("this world’s own counter, above the hazards.") : COUNTS[count];
  return help && gloss(terms.countName(count, owner), help);
}

function effectGlosses(effect: Effect, owner?: string): (string | null | undefined)[] {
  const bonus = "bonus" in effect && effect.bonus;
  return [
    EFFECTS[effect.does],
    effect.does === "gain" ? describeCard(effect) : null,
    effect.does === "gauge" ? countGloss("gauge", owner) : null,
    "amount" in effect ? countGloss(effect.amount.count, owner) : null,
    bonus
      ? gloss(
          terms.keywords[bonus.keyword],
          t("a kind of hazard, which this strikes {extra} harder.", { extra: bonus.extra }),
        )
      : null,
  ];
}

/** `owner` is the card or the hazard whose effects they are. */
export const explained = (
  effects: readonly (Effect | null | undefined)[],
  owner?: string,
): string[] => [
  ...new Set(
    effects
      .flatMap((effect) => (effect ? effectGlosses(effect, owner) : []))
      .flatMap((line) => line ?? []),
  ),
];

export function ruleGlosses(rule: Rule): string[] {
  if ("when" in rule)
    return [...explained(rule.effects), countGloss(rule.only?.count) ?? []].flat();
  if (rule.always === "gloves") return [gloss(terms.keywords.spiked, terms.keywordHelp.spiked)];
  return rule.keyword
    ? [gloss(terms.keywords[rule.keyword], t("a kind of hazard, named at the foot of its card."))]
    : [];
}

export function glossesOf(kind: string, sort: "card" | "hazard"): string[] {
  if (sort === "card") {
    const { options, drawn, once } = cardKind(kind);
    return [
      ...explained([...options, drawn].flat(), kind),
      ...(once ? [t("Once: it leaves the run when played.")] : []),
      ...(drawn ? [t("Drawn: happens by itself as the card is drawn.")] : []),
    ];
  }
  const {
    keywords = [],
    cleared,
    letGo,
    stays,
    struck,
    arrives,
    fuse,
    hides,
    plus,
  } = hazardKind(kind);
  // The keyword says it of a Pack hazard.
  const growing = keywords.includes("pack") ? undefined : plus;
  return [
    ...(hides ? (["veiled"] as const) : keywords.filter((each) => each !== "beacon")).map(
      (keyword) => gloss(terms.keywords[keyword], terms.keywordHelp[keyword]),
    ),
    ...(growing ? [t("Need: its ring changes with what is named, and already counts it.")] : []),
    ...(growing ? [countGloss(growing.count, kind) ?? []].flat() : []),
    ...(arrives ? [t("Arrives: happens as it comes.")] : []),
    ...(struck ? [t("Struck: happens after a blow that does not clear it.")] : []),
    ...(cleared ? [t("Clear: happens when its ring is filled.")] : []),
    ...(hides ? [] : [t("Let go: the price of sending it away uncleared.")]),
    ...(stays ? [t("Stays: happens if it is still there when the turn ends.")] : []),
    ...(fuse ? [t("Timer: its corner counts the turns until it goes off.")] : []),
    ...explained([arrives, struck, cleared, letGo, stays, fuse?.effects].flat(), kind),
  ];
}
