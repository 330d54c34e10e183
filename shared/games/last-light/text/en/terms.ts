/** A card's text, made from its data. */
import type { Amount, Effect } from "../../content/effects.ts";
import { names, perks, worlds } from "./names.ts";

const byKind: Readonly<Record<string, string>> = names;
const name = (kind: string): string => byKind[kind] ?? kind;
const keywords = { beast: "Beast", barrier: "Barrier", tiny: "Tiny", spiked: "Spiked" };
const COUNTS = { tiny: "Tiny", frozen: "frozen", debts: "Debts" };

function amount({ base, count, per }: Amount): string {
  const counted = count && COUNTS[count] + (per ? `/${per}` : "");
  return counted ? (base ? `${base}+${counted}` : counted) : String(base);
}

function effect(each: Effect): string {
  if (each.does === "gain") return `gain ${name(each.kind)}`;
  if (each.does === "spawn") return `+${amount(each.amount)} ${name(each.kind)}`;
  if (!("amount" in each)) return each.does === "boon" ? "a boon" : "it leaves";
  if (each.does === "energy") return `+${amount(each.amount)} energy`;
  const bonus =
    "bonus" in each && each.bonus
      ? ` (+${each.bonus.extra}\u00a0${keywords[each.bonus.keyword]})`
      : "";
  return `${each.does}${each.amount.count ? " " : "\u00a0"}${amount(each.amount)}${bonus}`;
}

export const terms = {
  name,
  worlds,
  perks,
  keywords,
  effects: (effects: readonly Effect[]): string => effects.map(effect).join(", "),
  triggers: { cleared: "Clear", letGo: "Let go", stays: "Stays" },
  free: "free",
  never: "never",
  or: "or",
  once: "Once",
  noEffect: "No effect",
  cost: (cost: number): string => `costs ${cost}`,
  needs: (need: number): string => `needs ${need}`,
  need: (progress: number, need: number): string => `${progress} of ${need}`,
  frozen: (frost: number): string => `frozen for ${frost}`,
  faces: (player: string): string => `facing ${player}`,
  endings: {
    won: "The Beacon is lit. You made it through.",
    health: "Your health ran out.",
    light: "The last light failed.",
    overrun: "You were overrun, with no card to play.",
  },
};
