/** What can be read off the table, by the rules, the bots and the screen alike. */
import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Amount, Blow, Count } from "./content/effects.ts";
import {
  cardKind,
  hasKeyword,
  hazardKind,
  isBeacon,
  isTinyKind,
  worldOf,
} from "./content/index.ts";
import { lastingOf, passive } from "./lasting.ts";
import { listed, type Pile, sizeOf } from "./piles.ts";
import type { HandCard, Hazard, Player, Run, View } from "./types.ts";

export type Seen = Run<Pile>;

export const HEALTH = 10;
/** `needs` stands in for any world's own, which suppose a deck that has grown for three acts. */
const LENGTHS = {
  full: { acts: 3, light: 20, needs: null },
  short: { acts: 1, light: 10, needs: [7, 11, 15, 19] },
};

export const lengthOf = ({ options }: Pick<Seen, "options">) =>
  options.short ? LENGTHS.short : LENGTHS.full;

/** Light can be won back, but never so as to outlast this turn. */
export const LAST_TURN = 30;

export const facedBy = ({ kind, faces = 0 }: Hazard): Seat | null =>
  isBeacon(kind) ? null : faces;

export const isTiny = ({ kind }: Hazard): boolean => isTinyKind(kind);

export const facing = ({ row }: Seen, seat: Seat): Hazard[] =>
  row.filter((hazard) => facedBy(hazard) === seat);

type Counter = (run: Seen, seat: Seat) => number;

const inRow =
  (counts: (hazard: Hazard) => unknown): Counter =>
  ({ row }, seat) => {
    let found = 0;
    // The first test is the cheap half of `facedBy`, and rules out most of a team's row.
    for (const hazard of row)
      if ((hazard.faces ?? 0) === seat && counts(hazard) && !isBeacon(hazard.kind)) found++;
    return found;
  };

const inHand =
  (counts: (card: HandCard) => unknown): Counter =>
  ({ players }, seat) =>
    at(players, seat).hand.filter(counts).length;

export const crowdOf = inRow((hazard) => !isTiny(hazard));

const COUNTERS: Record<Count, Counter> = {
  tiny: inRow(isTiny),
  crowd: crowdOf,
  pack: inRow(({ kind }) => hasKeyword(kind, "pack")),
  veiled: inRow(({ kind }) => hazardKind(kind).hides),
  fuses: inRow(({ fuse }) => fuse),
  frozen: inHand(({ frost }) => frost),
  debts: inHand(({ kind }) => kind === "debt"),
  curses: inHand(({ kind }) => cardKind(kind).rarity === "curse"),
  gauge: ({ players }, seat) => at(players, seat).gauge,
  played: ({ players }, seat) => sizeOf(at(players, seat).aside),
  energy: ({ players }, seat) => at(players, seat).energy,
  coins: ({ players }, seat) => at(players, seat).coins,
  relics: ({ players }, seat) => at(players, seat).relics.length,
  wounds: ({ health, maxHealth, players }) => Math.floor((maxHealth - health) / players.length),
  dark: (run) => Math.max(0, lengthOf(run).light - run.light),
};

export const countOf = (count: Count, run: Seen, seat: Seat): number => COUNTERS[count](run, seat);

export const amountOf = ({ base, count, per = 1 }: Amount, run: Seen, seat: Seat): number =>
  count ? base + Math.trunc(countOf(count, run, seat) / per) : base;

/** A kind's need, before whatever the table adds to it. */
export function needIn(run: Seen, kind: string): number {
  if (!isBeacon(kind)) return hazardKind(kind).need;
  const seats = run.players.length;
  const needs = lengthOf(run).needs ?? worldOf(run).needs;
  return at(needs, seats - 1) + seats * passive(run, 0, "need");
}

/** What a hazard needs just now. For a Beacon, every seat's count adds. */
export function needOf(run: Seen, hazard: Hazard): number {
  const { plus } = hazardKind(hazard.kind);
  let need = needIn(run, hazard.kind);
  const faced = facedBy(hazard);
  const hardFrom = faced === null ? 0 : passive(run, faced, "harden");
  if (hardFrom > 0 && run.act >= hardFrom && !isTiny(hazard)) need++;
  if (!plus) return need;
  for (let seat = 0; seat < run.players.length; seat++)
    if (faced === null || faced === seat) need += amountOf(plus, run, seat);
  return Math.max(1, need);
}

/** What a blow gains on a kind of hazard, from its card and from the seat's relics. */
export function bonusOf({ bonus }: Blow, kind: string, run: Seen, seat: Seat): number {
  let total = bonus && hasKeyword(kind, bonus.keyword) ? bonus.extra : 0;
  for (const { keyword, extra } of lastingOf(run, seat).passives)
    if (keyword && hasKeyword(kind, keyword)) total += extra;
  return total;
}

/** What a mark adds to any blow, less what armour takes. */
export const exposureOf = ({ kind, marked }: Hazard): number =>
  Number(marked ?? false) - Number(hasKeyword(kind, "armoured"));

/** Every card that a seat owns, with the Once cards that it has just played left out. */
export function deckOf({ hand, drawPile, discards, aside }: Player<Pile>): string[] {
  return [
    ...hand.map(({ kind }) => kind),
    ...listed(drawPile),
    ...listed(discards),
    ...listed(aside).filter((kind) => !cardKind(kind).once),
  ].sort();
}

/** The traveller, for their knack, and then each relic. */
export const keepsakesOf = ({ traveller, relics }: Player<Pile>): string[] =>
  traveller ? [traveller, ...relics] : relics;

/** A win is worth 100, and more for what is left. A loss is worth the turns completed. */
export const scoreOf = ({ ending, health, light, turn }: Seen): number =>
  ending === "won" ? 100 + 5 * health + light : Math.max(0, ending === "light" ? turn : turn - 1);

/** A watcher looks on from the first seat. */
export const seatOf = ({ seat }: View): Seat => seat ?? 0;

export const handOf = (view: View): HandCard[] => at(view.players, seatOf(view)).hand;

const STOCKS = ["gauge", "coins", "edge", "ward", "guards", "freezes", "steals"] as const;
export type Stock = (typeof STOCKS)[number];

/** The counters worth showing for a seat: its world's gauge, and any other that is above 0. */
export const countersOf = (view: View, seat: Seat = seatOf(view)): Stock[] =>
  STOCKS.filter((stock) =>
    stock === "gauge" ? worldOf(view).gauge : at(view.players, seat)[stock] > 0,
  );
