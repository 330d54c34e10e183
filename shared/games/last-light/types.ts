import type { Seat } from "../game.ts";
import type { Perk, TravellerId } from "./content/index.ts";
import type { Deeds } from "./deeds.ts";
import type { Options } from "./options.ts";
import type { Contents } from "./piles.ts";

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
  /** How many more turns must end before it goes off. */
  fuse?: number;
  /** Every blow on it is 1 stronger, until the turn ends. */
  marked?: true;
  /** The relic that whoever clears it takes. */
  prize?: string;
}

export type Road =
  | { at: "camp" }
  | { at: "trader"; wares: string[] }
  | { at: "event"; event: string }
  | { at: "danger"; hazard: string; prize: string };

/** Where a traveller stands between acts, with something to decide. */
export type Stop = Road | { at: "fork"; roads: Road[] };

export interface Player<Pile> {
  /** Null until the seat has set out, and under the first rules, which had none. */
  traveller: TravellerId | null;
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
  /** Added to the next strike. It lapses with the turn, as ward does. */
  edge: number;
  /** Taken off the next hurts. */
  ward: number;
  /** The world's own counter, such as heat or the tide. */
  gauge: number;
  coins: number;
  relics: string[];
  /** The rules that act once a turn, and have. */
  spent: string[];
  /** Answered before any stop. Both block the seat's other moves. */
  offers: string[][];
  stops: Stop[];
  /** Whether they have ended this turn, or before the first have set out. */
  ended: boolean;
}

export type Ending = "won" | "health" | "light" | "overrun";

export interface Run<Pile> {
  options: Options;
  /** The rules version, which names the content. */
  edition: number;
  /** 0 while travellers and perks are being named. */
  turn: number;
  health: number;
  maxHealth: number;
  light: number;
  /** What a team has burnt towards its next whole light: one share for each seat makes one. */
  soot: number;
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
  /** By seat, the cards and relics that its owner's unlocks add to what it may find. */
  unlocked: string[][];
  deeds: Deeds;
  nextId: number;
}

export interface View extends Run<Contents> {
  seat: Seat | null;
  /** Once the run is over. */
  deeds?: Deeds;
}

export type Event =
  | { type: "perk"; seat: Seat; perk: Perk | null; traveller?: TravellerId }
  | { type: "turn"; turn: number }
  | { type: "act"; act: number }
  | { type: "dealt" | "spawned"; kind: string; count: number }
  | {
      type:
        | "played"
        | "scrapped"
        | "thawed"
        | "froze"
        | "stolen"
        | "gained"
        | "upgraded"
        /** A relic. */
        | "found"
        /** A card acted as it was drawn. */
        | "stirred"
        /** A relic or a traveller's knack acted. */
        | "fired";
      seat: Seat;
      kind: string;
    }
  | { type: "struck"; id: number; kind: string; amount: number }
  | { type: "cleared" | "letGo" | "repelled"; seat: Seat; id: number; kind: string }
  | { type: "unveiled" | "grew"; id: number; from: string; kind: string }
  | { type: "left"; kind: string }
  | { type: "burst"; id: number; kind: string }
  | { type: "brimmed"; seat: Seat }
  | { type: "hurt" | "healed" | "warded" | "dimmed" | "kindled"; amount: number }
  | { type: "answered"; seat: Seat; kind: string | null }
  | { type: "went"; seat: Seat; road: Road["at"] }
  | { type: "ended"; seat: Seat }
  | { type: "over"; ending: Ending };
