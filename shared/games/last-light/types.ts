import type { Seat } from "#shared/games/game.ts";
import type { Perk } from "./content/index.ts";
import type { Options } from "./options.ts";

/** A card has an id only while it is in a hand, where everyone can see it. */
export interface HandCard {
  id: number;
  kind: string;
  frost?: number;
}

export interface Hazard {
  id: number;
  kind: string;
  progress?: number;
  /** Left out for the first seat, and for the Beacon, which faces nobody. */
  faces?: Seat;
}

/** How many of each kind a pile holds, in no order. */
export type Contents = Record<string, number>;

export interface Player<Pile> {
  hand: HandCard[];
  drawPile: Pile;
  discards: Pile;
  /** Played this turn. */
  aside: Pile;
  energy: number;
  guards: number;
  /** Pending for the next Suffer step. */
  freezes: number;
  steals: number;
  offers: string[][];
  /** Whether they have ended this turn, or before the first have named their perk. */
  ended: boolean;
}

export type Ending = "won" | "health" | "light" | "overrun";

export interface Run<Pile> {
  options: Options;
  /** 0 while perks are being named. */
  turn: number;
  health: number;
  maxHealth: number;
  light: number;
  act: number;
  deck: Pile;
  row: Hazard[];
  players: Player<Pile>[];
  ending: Ending | null;
}

/** A pile's top card is its last. */
export interface State extends Run<string[]> {
  /** The acts to come, already shuffled. */
  acts: string[][];
  nextId: number;
}

export interface View extends Run<Contents> {
  seat: Seat | null;
}

export type Event =
  | { type: "perk"; seat: Seat; perk: Perk | null }
  | { type: "turn"; turn: number }
  | { type: "act"; act: number }
  | { type: "dealt" | "spawned"; kind: string; count: number }
  | {
      type: "played" | "scrapped" | "thawed" | "froze" | "stolen" | "gained";
      seat: Seat;
      kind: string;
    }
  | { type: "struck"; id: number; kind: string; amount: number }
  | { type: "cleared" | "letGo" | "repelled"; seat: Seat; id: number; kind: string }
  | { type: "left"; kind: string }
  | { type: "hurt" | "healed"; amount: number }
  | { type: "answered"; seat: Seat; kind: string | null }
  | { type: "ended"; seat: Seat }
  | { type: "over"; ending: Ending };
