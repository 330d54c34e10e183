/** The stops between acts, in words. */
import { t } from "#shared/text/message.ts";
import { capitalised, series } from "#shared/text/prose.ts";
import { type EventId, hazardKind, isRelic, waysOf } from "../content/index.ts";
import { seatOf } from "../counts.ts";
import { type Choice, priceOf, REST } from "../roads.ts";
import type { Road, Stop, View } from "../types.ts";
import { cardLine } from "./describe.ts";
import { cardRules, hazardRules, joinRules, keywordsOf, withFullStop } from "./faces.ts";
import { explained, glossesOf } from "./glossary.ts";
import { helpOf, lineOf } from "./lasting.ts";
import { terms } from "./terms.ts";

interface Said {
  name: string;
  line: string;
  /** What the words in its line mean. */
  help?: string[];
}

const STORIES: Readonly<Record<string, string>> = {
  wayShrine: t("Something gleams in the offering bowl. It will want something back."),
  oldSmith: t("Her forge is still warm. Pay her, or work the bellows yourself."),
  lamplighter: t("He has oil to sell, and would trade well for a little of your flame."),
  hotSpring: t("You could soak for an hour, if you had an hour."),
  dicePlayers: t("They play for tools or for knocks."),
  shortCut: t("The ledge is quick and narrow. The path is slow and restful."),
  openGrave: t("A few coins lie on top. The rest is further down."),
  beekeeper: t("The jars cost money. The comb costs stings."),
  fallenTraveller: t("You can carry the pack or the purse."),
  moneylender: t("The terms are generous, at first."),
  standingStones: t("Whatever is left in the ring overnight comes out keener."),
  ferrywoman: t("She has a boat full of things that passengers forgot."),
} satisfies Record<EventId, string>;

const priced = (what: string, price?: number): string =>
  price ? t("{what} for {price, plural, one {# coin} other {# coins}}", { what, price }) : what;

export function describeStop(stop: Stop): Said {
  switch (stop.at) {
    case "fork":
      return { name: t("The road forks"), line: t("Choose one way.") };
    case "camp":
      return {
        name: t("Camp"),
        line: t("Heal {health}, upgrade a card or scrap one.", { health: REST }),
      };
    case "trader":
      return { name: t("Trader"), line: t("Each hazard that you clear earns a coin.") };
    case "event":
      return { name: terms.name(stop.event), line: STORIES[stop.event] ?? "" };
    case "danger":
      return {
        name: terms.name(stop.hazard),
        line: t("It joins the row: {facts}. {rules}. Clear it to win {relic}. {rule}", {
          facts: series([terms.needs(hazardKind(stop.hazard).need), ...keywordsOf(stop.hazard)]),
          rules: joinRules(hazardRules(stop.hazard)),
          relic: terms.name(stop.prize),
          rule: lineOf(stop.prize),
        }),
        help: [...new Set([...glossesOf(stop.hazard, "hazard"), ...helpOf(stop.prize)])],
      };
  }
}

const wareHelp = (ware: string): string =>
  t("{what}: {line}", {
    what: terms.name(ware),
    line: isRelic(ware) ? lineOf(ware) : withFullStop(joinRules(cardRules(ware))),
  });

/** A road as it is seen from the fork, with all that it holds. */
function describeRoad(road: Road, view: View): Said {
  const said = describeStop(road);
  if (road.at === "trader") {
    const wares = road.wares.map(
      (ware) => `${terms.name(ware)}\u00a0(${priceOf(ware, view, seatOf(view))})`,
    );
    return {
      ...said,
      line: t("Sells, for coins: {wares, list}.", { wares }),
      help: road.wares.map(wareHelp),
    };
  }
  if (road.at !== "event") return said;
  const ways = waysOf(road.event).map(({ effects, price }) =>
    priced(terms.effects(effects), price),
  );
  const help = explained(waysOf(road.event).flatMap(({ effects }) => effects));
  return { ...said, line: withFullStop(capitalised(ways.join(t("; or ")))), help };
}

export function describeChoice({ id, road, card, relic, effects }: Choice, view: View): Said {
  if (road) return describeRoad(road, view);
  if (relic) return { name: terms.name(relic), line: lineOf(relic), help: helpOf(relic) };
  if (id === "leave") return { name: t("Walk on"), line: t("Keep your coins.") };
  const deed = capitalised(terms.effects(effects));
  if (id === "rest") return { name: t("Rest"), line: deed };
  if (!card) return { name: deed, line: "", help: explained(effects) };
  return { name: id.startsWith("buy:") ? terms.name(card) : deed, line: cardLine(card) };
}

/** A choice in one line, with its price. */
export function choiceLine(choice: Choice, view: View): string {
  const { name, line } = describeChoice(choice, view);
  const what = priced(name, choice.price);
  return line ? t("{what}: {line}", { what, line }) : what;
}
