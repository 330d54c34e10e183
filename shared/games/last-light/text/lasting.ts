/** The rules of relics, knacks, perks, worlds and difficulties, made from their data. */
import { t } from "#shared/text/message.ts";
import { capitalised } from "#shared/text/prose.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import type { Hook, Passive, Rule, Trigger } from "../content/effects.ts";
import {
  type Dealt,
  PERK_IDS,
  PERKS,
  relicKind,
  TRAVELLER_IDS,
  TRAVELLERS,
  worldOf,
} from "../content/index.ts";
import { ruleGlosses } from "./glossary.ts";
import { terms } from "./terms.ts";

const WHEN: Record<Exclude<Trigger, "found" | "brim">, string> = {
  dawn: t("As a turn begins"),
  dusk: t("As a turn ends"),
  play: t("When you play a card"),
  strike: t("When your strike leaves a hazard standing"),
  clear: t("When you clear a hazard"),
  letGo: t("When you let go"),
  heal: t("When you heal"),
  hurt: t("When you are hurt"),
  scrap: t("When you scrap a card"),
  take: t("When you take a new card"),
  act: t("At each new act"),
  beacon: t("When the Beacon comes"),
};

function passiveLine({ always, extra, keyword = "beast" }: Passive): string {
  const lines: Record<Passive["always"], string> = {
    bonus: t("Your blows on a {keyword} are {extra} stronger.", {
      keyword: terms.keywords[keyword],
      extra,
    }),
    hand: t("You draw {extra} more each turn.", { extra }),
    need: t("The Beacon needs {extra} more for each player.", { extra }),
    toll: t("Traders ask {extra} more.", { extra }),
    carry: t("A strike’s surplus carries on to the next hazard."),
    file: t("A strike reaches only the first hazard in line, or the Beacon."),
    gloves: t("Spikes do not hurt you."),
    harden: t("From act {extra}, hazards need 1 more.", { extra }),
  };
  return lines[always];
}

function occasion({ when, only }: Hook, run?: Dealt): string {
  if (when === "found") return t("At once");
  if (when === "brim")
    return t("At {limit} {gauge}, which then empties", {
      limit: (run && worldOf(run).gauge?.limit) ?? 0,
      gauge: terms.countName("gauge", run?.options.world),
    });
  if (!only) return WHEN[when];
  const { count, least = 0 } = only;
  if (count === "played") return t("After card {least} of your turn", { least });
  return t("{when} with {least, plural, =0 {no {count}} other {{count} at # or more}}", {
    when: WHEN[when],
    least,
    count: terms.countName(count),
  });
}

function ruleLine(rule: Rule, run?: Dealt): string {
  if ("always" in rule) return passiveLine(rule);
  const line = t("{when}{first, select, true {, once a turn} other {}}: {effects}.", {
    when: occasion(rule, run),
    first: rule.first ?? false,
    effects: terms.effects(rule.effects, run?.options.world),
  });
  if (rule.shared) return t("{line} In a team, the next player gains too.", { line });
  return rule.anyone ? t("{line} In a team, anyone can set it off.", { line }) : line;
}

const perkOf = (id: string) => PERK_IDS.find((each) => each === id);

function ruleOf(id: string): Rule {
  const [perk, traveller] = [perkOf(id), TRAVELLER_IDS.find((each) => each === id)];
  if (perk) return PERKS[perk];
  return traveller ? TRAVELLERS[traveller].knack : relicKind(id).rule;
}

/** What a relic, a perk or a traveller's knack does. */
export function lineOf(id: string): string {
  const perk = perkOf(id);
  return perk
    ? t("{effects} as you set out.", { effects: capitalised(terms.effects(PERKS[perk].effects)) })
    : ruleLine(ruleOf(id));
}

/** What the words in that line mean. */
export const helpOf = (id: string): string[] => ruleGlosses(ruleOf(id));

/** What holds in the run's world, leaving out the coins and roads that every world has. */
export function worldRules(run: Dealt): string[] {
  const { rules, gauge } = worldOf(run);
  const own = rules.filter(
    (rule) =>
      "always" in rule || !rule.effects.some(({ does }) => does === "fork" || does === "coins"),
  );
  const lines = own.map((rule) => ruleLine(rule, run));
  if (!gauge || own.some((rule) => "when" in rule && rule.when === "brim")) return lines;
  return [
    ...lines,
    t("At {limit}, {gauge} falls back to 0.", {
      limit: gauge.limit,
      gauge: terms.countName("gauge", run.options.world),
    }),
  ];
}

/** What each difficulty up to this one adds. */
export const difficultyLines = (level = 0): string[] =>
  DIFFICULTIES.slice(0, level).map((rule) => ruleLine(rule));
