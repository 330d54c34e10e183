/** A card's text, made from its data. */
import { t } from "#shared/text/message.ts";
import { series } from "#shared/text/series.ts";
import type { Amount, Effect } from "../content/effects.ts";
import { names, perks, worlds } from "./names.ts";

const byKind: Readonly<Record<string, string>> = names;
const name = (kind: string): string => byKind[kind] ?? kind;
const keywords = { beast: t("Beast"), barrier: t("Barrier"), tiny: t("Tiny"), spiked: t("Spiked") };
const COUNTS = { tiny: t("Tiny"), frozen: t("frozen"), debts: t("Debts") };
const VERBS = {
  strike: t("strike"),
  sweep: t("sweep"),
  repel: t("repel"),
  scrap: t("scrap"),
  thaw: t("thaw"),
  draw: t("draw"),
  deal: t("deal"),
  guard: t("guard"),
  heal: t("heal"),
  hurt: t("hurt"),
  freeze: t("freeze"),
  steal: t("steal"),
};

function amountOf({ base, count, per }: Amount): string {
  const counted = count && COUNTS[count] + (per ? `/${per}` : "");
  return counted ? (base ? `${base}+${counted}` : counted) : String(base);
}

function effect(each: Effect): string {
  if (each.does === "gain") return t("gain {card}", { card: name(each.kind) });
  if (!("amount" in each)) return each.does === "boon" ? t("a boon") : t("it leaves");
  const amount = amountOf(each.amount);
  if (each.does === "spawn") return t("+{amount} {hazard}", { amount, hazard: name(each.kind) });
  if (each.does === "energy") return t("+{amount} energy", { amount });
  const verb = VERBS[each.does];
  // A line may break before a worded amount, and never before a bare number.
  const deed = each.amount.count
    ? t("{verb} {amount}", { verb, amount })
    : t("{verb}\u00a0{amount}", { verb, amount });
  if (!("bonus" in each && each.bonus)) return deed;
  const { extra, keyword } = each.bonus;
  return t("{deed} (+{extra}\u00a0{keyword})", { deed, extra, keyword: keywords[keyword] });
}

export const terms = {
  name,
  worlds,
  perks,
  keywords,
  effects: (effects: readonly Effect[]): string => series(effects.map(effect)),
  triggers: { cleared: t("Clear"), letGo: t("Let go"), stays: t("Stays") },
  free: t("free"),
  never: t("never"),
  or: t("or"),
  once: t("Once"),
  noEffect: t("No effect"),
  cost: (cost: number): string => t("costs {cost}", { cost }),
  needs: (need: number): string => t("needs {need}", { need }),
  need: (progress: number, need: number): string => t("{progress} of {need}", { progress, need }),
  frozen: (frost: number): string => t("frozen for {frost}", { frost }),
  faces: (player: string): string => t("facing {player}", { player }),
  endings: {
    won: t("The Beacon is lit. You made it through."),
    health: t("Your health ran out."),
    light: t("The last light failed."),
    overrun: t("You were overrun, with no card to play."),
  },
};
