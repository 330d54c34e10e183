/** Which moves are allowed. */
import * as v from "valibot";
import type { Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { LOCKED_BOONS } from "./content/basics.ts";
import type { Effect } from "./content/effects.ts";
import {
  cardKind,
  hazardKind,
  PERK_IDS,
  type Perk,
  TRAVELLER_IDS,
  type TravellerId,
} from "./content/index.ts";
import { LOCKED_RELICS } from "./content/relics.ts";
import { facedBy, facing, type Seen } from "./counts.ts";
import { dailyTraveller } from "./daily-traveller.ts";
import { choicesOf } from "./roads.ts";
import { fits, type Slot, slotsOf } from "./targets.ts";
import type { HandCard, Hazard, View } from "./types.ts";

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const FINDS = Object.keys({ ...LOCKED_BOONS, ...LOCKED_RELICS });

export const moveSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("play"),
    card: whole,
    option: whole,
    /** The ids of hazards and of cards in hand. */
    targets: v.pipe(v.array(whole), v.maxLength(12)),
    /** Whose hazards a sweep hits. By default, the player's own. */
    swept: v.optional(whole),
  }),
  v.strictObject({ type: v.literal("letGo"), hazard: whole }),
  v.strictObject({ type: v.literal("endTurn") }),
  /** Null declines the offer. */
  v.strictObject({
    type: v.literal("answer"),
    kind: v.nullable(v.pipe(v.string(), v.maxLength(40))),
  }),
  /** Sets out. */
  v.strictObject({
    type: v.literal("perk"),
    perk: v.nullable(v.picklist(PERK_IDS)),
    /** By default the Wayfarer, or in a daily run the day's. */
    traveller: v.optional(v.picklist(TRAVELLER_IDS)),
    /** The cards and relics that the seat may find beside the usual ones. */
    unlocked: v.optional(v.pipe(v.array(v.picklist(FINDS)), v.maxLength(FINDS.length))),
  }),
  /** At a stop between acts. */
  v.strictObject({ type: v.literal("choose"), choice: v.pipe(v.string(), v.maxLength(60)) }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type PlayMove = Extract<Move, { type: "play" }>;
export type SetOutMove = Extract<Move, { type: "perk" }>;

export type RefusalCode = `last-light/${
  | "perk-first"
  | "no-perk-now"
  | "answer-first"
  | "not-offered"
  | "road-first"
  | "no-such-way"
  | "no-coins"
  | "no-such-card"
  | "frozen"
  | "no-energy"
  | "bad-targets"
  | "hazard-gone"
  | "not-yours"
  | "never-let-go"}`;

/** Who may set out on a run, the default first. The first edition had no travellers. */
export const travellersOf = ({ edition, options: { daily } }: Seen): TravellerId[] =>
  edition === 1 ? [] : daily ? [dailyTraveller(daily)] : TRAVELLER_IDS;

const perksOf = ({ options }: Seen): (Perk | null)[] =>
  options.daily ? [null] : [null, ...PERK_IDS];

function maySetOut(run: Seen, { perk, traveller, unlocked = [] }: SetOutMove): boolean {
  if (run.turn > 0 || (run.options.daily && unlocked.length > 0)) return false;
  return perksOf(run).includes(perk) && (!traveller || travellersOf(run).includes(traveller));
}

function choiceObjection(run: Seen, seat: Seat, id: string): RefusalCode | null {
  const choice = choicesOf(run, seat).find((each) => each.id === id);
  if (!choice) return "last-light/no-such-way";
  return (choice.price ?? 0) > at(run.players, seat).coins ? "last-light/no-coins" : null;
}

/** What a play would do, if the seat holds its card and that has its option. */
export function effectsOf(run: Seen, seat: Seat, { card, option }: PlayMove): Effect[] | undefined {
  const held = at(run.players, seat).hand.find(({ id }) => id === card);
  return held && cardKind(held.kind).options[option];
}

/** Why a card cannot be played at all just now. */
export function cardObjection(
  run: Seen,
  seat: Seat,
  { kind, frost }: HandCard,
): RefusalCode | null {
  if (frost) return "last-light/frozen";
  return cardKind(kind).cost > at(run.players, seat).energy ? "last-light/no-energy" : null;
}

/** Why a seat that is due may not make a move. */
export function objection(run: Seen, seat: Seat, move: Move): RefusalCode | null {
  const { hand, offers, stops } = at(run.players, seat);
  if (move.type === "perk") return maySetOut(run, move) ? null : "last-light/no-perk-now";
  if (run.turn === 0) return "last-light/perk-first";
  const [offer] = offers;
  if (move.type === "answer")
    return offer && (move.kind === null || offer.includes(move.kind))
      ? null
      : "last-light/not-offered";
  if (offer) return "last-light/answer-first";
  if (move.type === "choose") return choiceObjection(run, seat, move.choice);
  if (stops.length > 0) return "last-light/road-first";
  if (move.type === "endTurn") return null;
  if (move.type === "letGo") {
    const hazard = run.row.find(({ id }) => id === move.hazard);
    if (!hazard) return "last-light/hazard-gone";
    if (hazardKind(hazard.kind).letGo === null) return "last-light/never-let-go";
    return facedBy(hazard) === seat ? null : "last-light/not-yours";
  }
  const card = hand.find(({ id }) => id === move.card);
  const effects = card && cardKind(card.kind).options[move.option];
  if (!card || !effects) return "last-light/no-such-card";
  const aimed =
    fits(slotsOf(run, seat, card, effects), move.targets) && (move.swept ?? 0) < run.players.length;
  return cardObjection(run, seat, card) ?? (aimed ? null : "last-light/bad-targets");
}

const isAlike = (a: HandCard & Hazard, b: HandCard & Hazard): boolean =>
  a.kind === b.kind &&
  a.progress === b.progress &&
  a.faces === b.faces &&
  a.frost === b.frost &&
  a.fuse === b.fuse &&
  a.marked === b.marked &&
  a.prize === b.prize;

/** The first of each set of things that are alike. */
const distinct = <Thing extends HandCard | Hazard>(things: readonly Thing[]): Thing[] =>
  things.filter((thing, index) => things.findIndex((other) => isAlike(thing, other)) === index);

/** Every way to name up to `most` of some things, the fullest first. */
function setsOf(among: Slot["among"], most: number): number[][] {
  const sets: number[][] = [];
  for (const first of most > 0 ? distinct(among) : [])
    for (const rest of most > 1 ? setsOf(among.slice(among.indexOf(first) + 1), most - 1) : [[]])
      sets.push([first.id, ...rest]);
  sets.push([]);
  return sets;
}

/** Every way to fill all the slots. These are loops because `flatMap` took a tenth of a bot's time. */
function targetsFor(slots: readonly Slot[]): number[][] {
  let ways: number[][] = [[]];
  for (const { among, least, most } of slots) {
    const sets = setsOf(among, most).filter(({ length }) => length >= least);
    const longer: number[][] = [];
    for (const way of ways) for (const set of sets) longer.push([...way, ...set]);
    ways = longer;
  }
  return ways;
}

function playsOf(run: Seen, seat: Seat): Move[] {
  const plays: Move[] = [];
  for (const card of distinct(at(run.players, seat).hand)) {
    if (cardObjection(run, seat, card)) continue;
    cardKind(card.kind).options.forEach((effects, option) => {
      const slots = slotsOf(run, seat, card, effects);
      const onlyAims = slots.length > 0 && slots.length === effects.length;
      const aimed = targetsFor(slots)
        .filter((targets) => targets.length > 0 || !onlyAims)
        .map((targets): PlayMove => ({ type: "play", card: card.id, option, targets }));
      if (!effects.some(({ does }) => does === "sweep")) plays.push(...aimed);
      else
        for (const swept of range(run.players.length))
          plays.push(...aimed.map((play) => ({ ...play, swept })));
    });
  }
  return plays;
}

/** Where cards or hazards are alike, it lists only the first, and it aims no card at nothing. */
export function movesOf(run: Seen, seat: Seat): Move[] {
  const { offers, stops, coins, ended } = at(run.players, seat);
  const [offer] = offers;
  if (ended || run.ending) return [];
  if (run.turn === 0) {
    const others = travellersOf(run).slice(1);
    return perksOf(run).flatMap((perk): Move[] => [
      { type: "perk", perk },
      ...others.map((traveller): Move => ({ type: "perk", perk, traveller })),
    ]);
  }
  if (offer) return [...offer, null].map((kind) => ({ type: "answer", kind }));
  if (stops.length > 0)
    return choicesOf(run, seat)
      .filter(({ price = 0 }) => price <= coins)
      .map(({ id }) => ({ type: "choose", choice: id }));
  const loose = distinct(facing(run, seat)).filter(({ kind }) => hazardKind(kind).letGo !== null);
  return [
    ...playsOf(run, seat),
    ...loose.map(({ id }): Move => ({ type: "letGo", hazard: id })),
    { type: "endTurn" },
  ];
}

export const legalMoves = (view: View): Move[] =>
  view.seat === null ? [] : movesOf(view, view.seat);
