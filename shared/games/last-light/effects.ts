/** What each effect does. */

import type { Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { shuffle } from "#shared/random/random.ts";
import type { Effect } from "./content/effects.ts";
import { BEACON, boonsOf, hasKeyword, hazardKind } from "./content/index.ts";
import { amountOf, bonusOf, facing, needIn } from "./counts.ts";
import {
  addHazard,
  type Draft,
  dealHazard,
  drawCard,
  finish,
  removeHazard,
  withFrost,
  wound,
} from "./draft.ts";
import type { Hazard } from "./types.ts";

export interface Cause {
  seat: Seat;
  /** The hazards and cards that the player named. */
  targets?: readonly number[];
  /** The seat whose hazards a sweep hits. */
  swept?: Seat;
  /** The hazard whose effects these are. */
  source?: Hazard;
}

const OFFERED = 3;
const STOCKS = { energy: "energy", guard: "guards", freeze: "freezes", steal: "steals" } as const;

function strike(draft: Draft, seat: Seat, id: number, amount: number): void {
  const { state, events } = draft;
  const hazard = state.row.find((each) => each.id === id);
  if (!hazard || amount === 0 || state.ending) return;
  const { kind } = hazard;
  const progress = (hazard.progress ?? 0) + amount;
  events.push({ type: "struck", id, kind, amount });
  if (progress < needIn(state, kind)) {
    state.row = state.row.map((each) => (each === hazard ? { ...hazard, progress } : each));
    if (hasKeyword(kind, "spiked")) wound(draft, 1);
    return;
  }
  removeHazard(draft, id);
  events.push({ type: "cleared", seat, id, kind });
  if (kind === BEACON) finish(draft, "won");
  applyAll(draft, hazardKind(kind).cleared, { seat, source: hazard });
}

function apply(
  draft: Draft,
  effect: Effect,
  { seat, targets = [], swept = seat, source }: Cause,
): void {
  const { state, events, random } = draft;
  const player = at(state.players, seat);
  const amount = "amount" in effect ? amountOf(effect.amount, state, seat) : 0;
  const named = ({ id }: { id: number }): boolean => targets.includes(id);
  switch (effect.does) {
    case "strike":
    case "sweep":
      for (const { id, kind } of effect.does === "strike"
        ? state.row.filter(named)
        : facing(state, swept))
        strike(draft, seat, id, amount + bonusOf(effect, kind));
      return;
    case "repel":
      for (const { id, kind } of state.row.filter(named)) {
        removeHazard(draft, id);
        state.deck = shuffle([...state.deck, kind], random);
        events.push({ type: "repelled", seat, id, kind });
      }
      return;
    case "scrap":
      for (const { kind } of player.hand.filter(named))
        events.push({ type: "scrapped", seat, kind });
      player.hand = player.hand.filter((card) => !named(card));
      return;
    case "thaw":
      for (const { kind } of player.hand.filter(named)) events.push({ type: "thawed", seat, kind });
      player.hand = player.hand.map((card) => (named(card) ? withFrost(card, 0) : card));
      return;
    case "draw":
      for (const _ of range(amount)) drawCard(draft, seat);
      return;
    case "deal":
      for (const _ of range(amount)) dealHazard(draft, seat);
      return;
    case "heal": {
      const healed = Math.min(amount, state.maxHealth - state.health);
      state.health += healed;
      if (healed > 0) events.push({ type: "healed", amount: healed });
      return;
    }
    case "hurt":
      wound(draft, amount);
      return;
    case "gain":
      player.discards = [...player.discards, effect.kind];
      events.push({ type: "gained", seat, kind: effect.kind });
      return;
    case "spawn":
      for (const _ of range(amount)) addHazard(draft, seat, effect.kind);
      events.push({ type: "spawned", kind: effect.kind, count: amount });
      return;
    case "boon":
      player.offers = [
        ...player.offers,
        shuffle(boonsOf(state.options.world), random).slice(0, OFFERED),
      ];
      return;
    case "leave":
      if (!source) return;
      removeHazard(draft, source.id);
      events.push({ type: "left", kind: source.kind });
      return;
    default:
      player[STOCKS[effect.does]] += amount;
  }
}

/** The end of the run cancels whatever effects remain. */
export function applyAll(
  draft: Draft,
  effects: readonly Effect[] | null | undefined,
  cause: Cause,
): void {
  for (const effect of effects ?? []) if (!draft.state.ending) apply(draft, effect, cause);
}
