/** What a traveller may choose at a stop between acts. */
import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import { type Effect, heal, type Rarity } from "./content/effects.ts";
import { baseOf, canUpgrade, isRelic, rarityOf, waysOf } from "./content/index.ts";
import { deckOf, type Seen } from "./counts.ts";
import { passive } from "./lasting.ts";
import type { Road, Stop } from "./types.ts";

export interface Choice {
  id: string;
  /** The key of its picture. */
  picture: string;
  effects: Effect[];
  /** In coins. */
  price?: number;
  /** The card or the relic that it is about. */
  card?: string;
  relic?: string;
  /** The road that it takes, at a fork. */
  road?: Road;
  /** Where the traveller then stands, if the stop is not over. */
  next?: Stop;
}

export const REST = 4;
const PRICES: Record<Rarity, number> = { starter: 0, curse: 0, common: 4, uncommon: 5, rare: 6 };
/** How many times dearer a relic is than a card. */
const RELIC_PRICE = 2;

export const priceOf = (ware: string, run: Seen, seat: Seat): number =>
  PRICES[rarityOf(ware)] * (isRelic(ware) ? RELIC_PRICE : 1) + passive(run, seat, "toll");

function atCamp(run: Seen, seat: Seat): Choice[] {
  const owned = [...new Set(deckOf(at(run.players, seat)))];
  return [
    { id: "rest", picture: "rest", effects: [heal(REST)] },
    ...owned.filter(canUpgrade).map(
      (kind): Choice => ({
        id: `upgrade:${kind}`,
        picture: kind,
        card: `${kind}+`,
        effects: [{ does: "upgrade", kind }],
      }),
    ),
    ...owned.map(
      (kind): Choice => ({
        id: `scrap:${kind}`,
        picture: baseOf(kind),
        card: kind,
        effects: [{ does: "forget", kind }],
      }),
    ),
  ];
}

const atTrader = (wares: string[], run: Seen, seat: Seat): Choice[] => [
  ...wares.map(
    (kind): Choice => ({
      id: `buy:${kind}`,
      picture: kind,
      price: priceOf(kind, run, seat),
      ...(isRelic(kind) ? { relic: kind } : { card: kind }),
      effects: [{ does: isRelic(kind) ? "keep" : "take", kind }],
      next: { at: "trader", wares: wares.filter((ware) => ware !== kind) },
    }),
  ),
  { id: "leave", picture: "leave", effects: [] },
];

const taking = (road: Road): Choice => ({
  id: road.at,
  picture: road.at === "event" ? road.event : road.at === "danger" ? road.hazard : road.at,
  effects: [],
  road,
  ...(road.at === "danger" ? { relic: road.prize } : { next: road }),
});

/** All that a stop holds, whether or not the seat can pay. By default, the stop where the seat stands. */
export function choicesOf(run: Seen, seat: Seat, stop = at(run.players, seat).stops[0]): Choice[] {
  switch (stop?.at) {
    case "fork":
      return stop.roads.map(taking);
    case "camp":
      return atCamp(run, seat);
    case "trader":
      return atTrader(stop.wares, run, seat);
    case "event":
      return waysOf(stop.event).map((way, index) => ({
        id: `way:${index + 1}`,
        picture: stop.event,
        ...way,
      }));
    default:
      return [];
  }
}
