/** A card's text, made from its data. */
import { t } from "#shared/text/message.ts";
import { series } from "#shared/text/prose.ts";
import type { Amount, Count, Effect, Keyword, Rarity } from "../content/effects.ts";
import { baseOf, isUpgraded, WORLD_IDS, WORLDS, type WorldId } from "../content/index.ts";
import { names } from "./names.ts";
import { gauges, worlds } from "./worlds.ts";

const byId = new Map([
  ...Object.entries(names),
  ...WORLD_IDS.map((id) => [id, worlds[id].name] as const),
]);
const name = (kind: string): string =>
  (byId.get(baseOf(kind)) ?? kind) + (isUpgraded(kind) ? "+" : "");

const keywords: Record<Keyword | "veiled", string> = {
  beast: t("Beast"),
  barrier: t("Barrier"),
  tiny: t("Tiny"),
  spiked: t("Spiked"),
  pack: t("Pack"),
  armoured: t("Armoured"),
  lasting: t("Lasting"),
  beacon: t("Beacon"),
  veiled: t("Veiled"),
};

const keywordHelp: Record<Keyword | "veiled", string> = {
  beast: t("Some cards strike a Beast harder."),
  barrier: t("Some cards strike a Barrier harder."),
  tiny: t("It is not part of the crowd, so it costs you no card."),
  spiked: t("A blow that does not clear it hurts you 1."),
  pack: t("It needs 1 more for each other Pack hazard."),
  armoured: t("Every blow on it is 1 weaker."),
  lasting: t("Its progress does not drain when the turn ends."),
  beacon: t("Clear it to win. It cannot be let go, swept or repelled."),
  veiled: t("It shows what it is when it is struck or let go, or the turn ends."),
};

const rarities: Record<Rarity, string> = {
  starter: t("Starter"),
  common: t("Common"),
  uncommon: t("Uncommon"),
  rare: t("Rare"),
  curse: t("Curse"),
};

const counts: Record<Exclude<Count, "gauge">, string> = {
  tiny: t("Tiny"),
  frozen: t("frozen"),
  debts: t("Debts"),
  curses: t("Curses"),
  crowd: t("crowd"),
  pack: t("Pack"),
  veiled: t("Veiled"),
  fuses: t("timers"),
  played: t("cards played"),
  energy: t("energy"),
  coins: t("coins"),
  relics: t("relics"),
  wounds: t("wounds"),
  dark: t("dark"),
};

const VERBS = {
  strike: t("strike"),
  sweep: t("sweep"),
  lob: t("lob"),
  repel: t("repel"),
  scrap: t("scrap"),
  thaw: t("thaw"),
  draw: t("draw"),
  guard: t("guard"),
  heal: t("heal"),
  hurt: t("hurt"),
  freeze: t("freeze"),
  steal: t("steal"),
  edge: t("edge"),
  ward: t("ward"),
};

const DEEDS = {
  boon: t("a boon"),
  relic: t("a relic"),
  fork: t("a choice of road"),
  leave: t("it leaves"),
  unveil: t("unveil all"),
  ripen: t("all grow"),
  mark: t("mark it"),
};

/** The name of the gauge that a world, or one of its cards or hazards, speaks of. */
function gaugeOf(owner = ""): string {
  const kind = baseOf(owner);
  const holds = (id: WorldId): boolean =>
    id === kind || kind in WORLDS[id].boons || kind in WORLDS[id].hazards;
  const world = WORLD_IDS.find((id) => gauges[id] && holds(id));
  return (world && gauges[world]) ?? t("gauge");
}

const countName = (count: Count, owner?: string): string =>
  count === "gauge" ? gaugeOf(owner) : counts[count];

function amount({ base, count, per = 1 }: Amount, owner?: string): string {
  if (!count) return String(base).replace("-", "−");
  const counted = countName(count, owner) + (Math.abs(per) > 1 ? `/${Math.abs(per)}` : "");
  return per < 0 ? `${base || ""}−${counted}` : base ? `${base}+${counted}` : counted;
}

function signedAmount(each: Amount, owner?: string): string {
  const said = amount(each, owner);
  return said.startsWith("−") ? said : `+${said}`;
}

function effect(each: Effect, owner?: string): string {
  if (!("amount" in each)) {
    if (!("kind" in each)) return DEEDS[each.does];
    const card = name(each.kind);
    if (each.does === "grow") return t("becomes {card}", { card });
    if (each.does === "upgrade") return t("upgrade {card}", { card });
    return each.does === "forget" ? t("scrap {card}", { card }) : t("gain {card}", { card });
  }
  const [size, change, { base }] = [
    amount(each.amount, owner),
    signedAmount(each.amount, owner),
    each.amount,
  ];
  switch (each.does) {
    case "spawn":
      return t("+{amount} {hazard}", { amount: size, hazard: name(each.kind) });
    case "deal":
      return t("+{base, plural, one {# hazard} other {# hazards}}", { base });
    case "hone":
      return t("upgrade {base, plural, one {a random card} other {# random cards}}", { base });
    case "coins":
      return t("{change} {size, plural, one {coin} other {coins}}", {
        change,
        size: Math.abs(base),
      });
    case "energy":
      return t("{change} energy", { change });
    case "light":
      return t("{change} light", { change });
    case "vigour":
      return t("{change} health and maximum", { change });
    case "delay":
      return t("timers {change}", { change });
    case "gauge":
      return t("{change} {gauge}", { change, gauge: gaugeOf(owner) });
  }
  const verb = VERBS[each.does];
  // A line may break before a worded amount, and never before a bare number.
  const deed = each.amount.count
    ? t("{verb} {amount}", { verb, amount: size })
    : t("{verb}\u00a0{amount}", { verb, amount: size });
  if (!("bonus" in each && each.bonus)) return deed;
  const { extra, keyword } = each.bonus;
  return t("{deed} (+{extra}\u00a0{keyword})", { deed, extra, keyword: keywords[keyword] });
}

export const terms = {
  name,
  worlds,
  gauges,
  keywords,
  keywordHelp,
  rarities,
  countName,
  signedAmount,
  /** `owner` is the card, the hazard or the world whose effects they are. */
  effects: (effects: readonly Effect[], owner?: string): string =>
    series(effects.map((each) => effect(each, owner))),
  triggers: {
    cleared: t("Clear"),
    letGo: t("Let go"),
    stays: t("Stays"),
    struck: t("Struck"),
    arrives: t("Arrives"),
    drawn: t("Drawn"),
  },
  free: t("free"),
  never: t("never"),
  or: t("or"),
  once: t("Once"),
  kept: t("Stays in hand"),
  marked: t("marked"),
  noEffect: t("No effect"),
  cost: (cost: number): string => t("costs {cost}", { cost }),
  needs: (need: number): string => t("needs {need}", { need }),
  need: (progress: number, need: number): string => t("{progress} of {need}", { progress, need }),
  frozen: (frost: number): string => t("frozen for {frost}", { frost }),
  faces: (player: string): string => t("facing {player}", { player }),
  fuse: (turns: number): string =>
    t("goes off {turns, plural, one {as this turn ends} other {in # turns}}", { turns }),
  prize: (relic: string): string => t("guards {relic}", { relic: name(relic) }),
  endings: {
    won: t("The Beacon is lit. You made it through."),
    health: t("Your health ran out."),
    light: t("The last light failed."),
    overrun: t("You were overrun, with no card to play."),
  },
};
