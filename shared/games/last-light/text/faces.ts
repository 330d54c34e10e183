/** The lines on a card's face, in any language. */
import type { Effect } from "../content/effects.ts";
import { cardKind, hazardKind } from "../content/index.ts";
import type { LightText } from "./index.ts";

type Terms = LightText["terms"];

export interface Rule {
  /** The effect or the trigger, which picks its icon. */
  icon: Effect["does"] | "cleared" | "letGo" | "stays" | null;
  text: string;
}

const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function cardRules(kind: string, terms: Terms): Rule[] {
  const { options, once } = cardKind(kind);
  const rules = options.flatMap((effects, option) =>
    effects.map((effect, index): Rule => {
      const text = terms.effects([effect]);
      return {
        icon: effect.does,
        text: option > 0 && index === 0 ? `${terms.or} ${text}` : sentence(text),
      };
    }),
  );
  if (rules.length === 0) rules.push({ icon: null, text: terms.noEffect });
  return once ? [...rules, { icon: "scrap", text: terms.once }] : rules;
}

export function hazardRules(kind: string, terms: Terms): Rule[] {
  const { cleared = [], letGo = [], stays = [] } = hazardKind(kind);
  const texts = {
    cleared: terms.effects(cleared),
    letGo: letGo ? terms.effects(letGo) || terms.free : terms.never,
    stays: terms.effects(stays),
  };
  return (["cleared", "letGo", "stays"] as const)
    .filter((icon) => texts[icon])
    .map((icon) => ({ icon, text: `${terms.triggers[icon]}: ${texts[icon]}` }));
}

export const keywordsOf = (kind: string, terms: Terms): string[] =>
  (hazardKind(kind).keywords ?? []).map((keyword) => terms.keywords[keyword]);
