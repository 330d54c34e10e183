/** The lines on a card's face, in any language. */
import { t } from "#shared/text/message.ts";
import { capitalised, series } from "#shared/text/prose.ts";
import type { Effect } from "../content/effects.ts";
import { cardKind, hazardKind } from "../content/index.ts";
import { terms } from "./terms.ts";

export interface RuleLine {
  /** The effect or the trigger, which picks its icon. */
  icon:
    | Effect["does"]
    | "cleared"
    | "letGo"
    | "stays"
    | "struck"
    | "arrives"
    | "drawn"
    | "kept"
    | "fuse"
    | "plus"
    | "hides"
    | null;
  text: string;
  /** For a narrow card, where the icon stands for the trigger. */
  brief?: string;
  /** Whether it begins another way to play the card. */
  alternative?: boolean;
}

export const withFullStop = (words: string): string => t("{words}.", { words });

/** Rules in one line. An alternative goes on from the one before. */
export const joinRules = (rules: readonly Omit<RuleLine, "icon">[]): string =>
  rules.reduce(
    (line, { text, alternative }) =>
      line ? (alternative ? series([line, text]) : t("{line}. {text}", { line, text })) : text,
    "",
  );

export function cardRules(kind: string): RuleLine[] {
  const { options, once, kept, drawn } = cardKind(kind);
  const rules = options.flatMap((effects, option) =>
    effects.map((effect, index): RuleLine => {
      const text = terms.effects([effect], kind);
      return option > 0 && index === 0
        ? { icon: effect.does, text: `${terms.or} ${text}`, alternative: true }
        : { icon: effect.does, text: capitalised(text) };
    }),
  );
  if (drawn)
    rules.unshift({
      icon: "drawn",
      text: `${terms.triggers.drawn}: ${terms.effects(drawn, kind)}`,
    });
  if (kept) rules.push({ icon: "kept", text: terms.kept });
  if (rules.length === 0) rules.push({ icon: null, text: terms.noEffect });
  return once ? [...rules, { icon: "scrap", text: terms.once }] : rules;
}

export function hazardRules(kind: string): RuleLine[] {
  const { letGo = [], plus, fuse, hides, keywords, ...lines } = hazardKind(kind);
  if (hides)
    return [
      {
        icon: "hides",
        text: t("{kinds, list, or}", { kinds: [...new Set(hides)].map(terms.name) }),
      },
    ];
  const rules: RuleLine[] = [];
  // The keyword says it of a Pack hazard.
  if (plus && !keywords?.includes("pack"))
    rules.push({
      icon: "plus",
      text: t("Need {change}", { change: terms.signedAmount(plus, kind) }),
    });
  for (const icon of ["arrives", "struck", "cleared", "letGo", "stays"] as const) {
    const said = terms.effects((icon === "letGo" ? letGo : lines[icon]) ?? [], kind);
    const text = icon === "letGo" ? said || (letGo ? terms.free : terms.never) : said;
    if (text)
      rules.push({
        icon,
        text: `${terms.triggers[icon]}: ${text}`,
        ...(icon !== "arrives" && icon !== "struck" && { brief: text }),
      });
  }
  if (!fuse) return rules;
  const effects = terms.effects(fuse.effects.length > 0 ? fuse.effects : [{ does: "leave" }], kind);
  return [
    ...rules,
    {
      icon: "fuse",
      text: t("Timer {turns}: {effects}", { turns: fuse.turns, effects }),
      brief: effects,
    },
  ];
}

export function keywordsOf(kind: string): string[] {
  const { keywords = [], hides } = hazardKind(kind);
  if (hides) return [terms.keywords.veiled];
  return keywords.flatMap((keyword) => (keyword === "beacon" ? [] : terms.keywords[keyword]));
}
