/** The effects that can set off others, and so call one another. The rest are in `simple-effects.ts`. */
import type { Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { shuffle } from "#shared/random/random.ts";
import type { Blow, Effect, Hook, Trigger } from "./content/effects.ts";
import { cardKind, hasKeyword, hazardKind, isBeacon, relicKind, worldOf } from "./content/index.ts";
import {
  amountOf,
  bonusOf,
  countOf,
  exposureOf,
  facedBy,
  facing,
  isTiny,
  needOf,
} from "./counts.ts";
import {
  addHazard,
  addToHand,
  type Draft,
  exchangeCard,
  findHazard,
  finish,
  removeHazard,
  replaceHazard,
  unveiled,
} from "./draft.ts";
import { relicsFor } from "./finds.ts";
import { lastingOf, passive } from "./lasting.ts";
import { applySimple, type Cause, named } from "./simple-effects.ts";
import type { Hazard } from "./types.ts";

function holds({ only }: Hook, { state }: Draft, seat: Seat): boolean {
  if (!only) return true;
  const count = countOf(only.count, state, seat);
  return count >= (only.least ?? 0) && count <= (only.most ?? count);
}

/** Sets off the rules that wait for a seat's deed. */
export function fire(draft: Draft, trigger: Trigger, doer: Seat, targets?: number[]): void {
  const { state, events } = draft;
  for (let seat = 0; seat < state.players.length; seat++)
    for (const { owner, hook } of lastingOf(state, seat).hooks.get(trigger) ?? []) {
      const player = at(state.players, seat);
      if (state.ending || (seat !== doer && !hook.anyone) || !holds(hook, draft, seat)) continue;
      if (owner && hook.first) {
        if (player.spent.includes(owner)) continue;
        player.spent = [...player.spent, owner];
      }
      if (owner) events.push({ type: "fired", seat, kind: owner });
      applyAll(draft, hook.effects, { seat, targets });
      const partner = (seat + 1) % state.players.length;
      if (hook.shared && partner !== seat) applyAll(draft, hook.effects, { seat: partner });
    }
}

function wound(draft: Draft, seat: Seat, harm: number): void {
  const { state, events } = draft;
  const player = at(state.players, seat);
  const warded = Math.min(harm, player.ward);
  if (warded > 0) {
    player.ward -= warded;
    events.push({ type: "warded", amount: warded });
  }
  if (harm <= warded) return;
  state.health = Math.max(0, state.health - harm + warded);
  events.push({ type: "hurt", amount: harm - warded });
  if (state.health === 0) finish(draft, "health");
  fire(draft, "hurt", seat);
}

/** False when there was nothing left to draw. */
export function drawCard(draft: Draft, seat: Seat): boolean {
  const player = at(draft.state.players, seat);
  if (player.drawPile.length === 0) {
    player.drawPile = shuffle(player.discards, draft.random);
    player.discards = [];
  }
  const kind = player.drawPile.at(-1);
  if (!kind || draft.state.ending) return false;
  player.drawPile = player.drawPile.slice(0, -1);
  addToHand(draft, seat, kind);
  const { drawn } = cardKind(kind);
  if (drawn) draft.events.push({ type: "stirred", seat, kind });
  applyAll(draft, drawn, { seat });
  return true;
}

export function dealHazard(draft: Draft, seat: Seat): void {
  const { state, events } = draft;
  const { beacon, straggler } = worldOf(state);
  const nextAct = state.deck.length === 0 && state.acts[0];
  if (nextAct) {
    state.deck = nextAct;
    state.acts = state.acts.slice(1);
    events.push({ type: "act", act: ++state.act });
  }
  const kind = state.deck.at(-1) ?? (state.row[0]?.kind === beacon ? straggler : beacon);
  state.deck = state.deck.slice(0, -1);
  addHazard(draft, seat, kind);
  events.push({ type: "dealt", kind, count: 1 });
  if (!nextAct && kind !== beacon) return;
  for (const each of range(state.players.length)) {
    applyAll(draft, hazardKind(kind).arrives, { seat: each });
    fire(draft, nextAct ? "act" : "beacon", each);
  }
}

function keep(draft: Draft, seat: Seat, kind: string): void {
  const player = at(draft.state.players, seat);
  if (player.relics.includes(kind)) return;
  player.relics = [...player.relics, kind];
  draft.events.push({ type: "found", seat, kind });
  const { rule } = relicKind(kind);
  if ("when" in rule && rule.when === "found") applyAll(draft, rule.effects, { seat });
}

function clear(draft: Draft, seat: Seat, source: Hazard): void {
  const { id, kind, prize } = source;
  removeHazard(draft, id);
  draft.events.push({ type: "cleared", seat, id, kind });
  if (isBeacon(kind)) finish(draft, "won");
  applyAll(draft, hazardKind(kind).cleared, { seat, source });
  if (prize) keep(draft, seat, prize);
  if (!isTiny(source)) fire(draft, "clear", seat);
}

/** Clears whatever has seen its need fall to its progress, to the credit of `seat` or else of the seat faced. */
export function settle(draft: Draft, seat?: Seat): void {
  const { state } = draft;
  const met = state.row.find(
    (hazard) => hazard.progress && hazard.progress >= needOf(state, hazard),
  );
  if (!met || state.ending) return;
  clear(draft, seat ?? met.faces ?? 0, met);
  settle(draft, seat);
}

/** Puts progress on a hazard, and returns the surplus. Without a `blow`, it is another's surplus. */
function hit(draft: Draft, seat: Seat, id: number, force: number, blow?: Blow): number {
  const { state, events } = draft;
  const found = findHazard(draft, id);
  if (!found || state.ending) return 0;
  const hazard = unveiled(draft, found);
  const { kind } = hazard;
  const amount = force + exposureOf(hazard) + (blow ? bonusOf(blow, kind, state, seat) : 0);
  if (amount <= 0) return 0;
  const progress = (hazard.progress ?? 0) + amount;
  const surplus = progress - needOf(state, hazard);
  events.push({ type: "struck", id, kind, amount });
  if (surplus >= 0) {
    clear(draft, seat, hazard);
    return surplus;
  }
  replaceHazard(draft, { ...hazard, progress });
  if (hasKeyword(kind, "spiked") && !passive(state, seat, "gloves")) wound(draft, seat, 1);
  applyAll(draft, hazardKind(kind).struck, { seat, source: hazard });
  return 0;
}

function strike(draft: Draft, seat: Seat, target: Hazard, force: number, blow: Blow): void {
  const { state } = draft;
  const player = at(state.players, seat);
  const faced = facedBy(target);
  const line = faced !== null && passive(state, seat, "carry") ? facing(state, faced) : [];
  const { edge } = player;
  player.edge = 0;
  let surplus = hit(draft, seat, target.id, force + edge, blow);
  if (findHazard(draft, target.id)) fire(draft, "strike", seat, [target.id]);
  for (const { id } of line.slice(line.indexOf(target) + 1))
    if (surplus > 0) surplus = hit(draft, seat, id, surplus);
}

function raiseGauge(draft: Draft, seat: Seat, amount: number): void {
  const player = at(draft.state.players, seat);
  player.gauge = Math.max(0, player.gauge + amount);
  if (player.gauge < (worldOf(draft.state).gauge?.limit ?? Number.POSITIVE_INFINITY)) return;
  player.gauge = 0;
  draft.events.push({ type: "brimmed", seat });
  fire(draft, "brim", seat);
}

function apply(draft: Draft, effect: Effect, cause: Cause): void {
  const { state, events } = draft;
  const { seat, swept = seat } = cause;
  const player = at(state.players, seat);
  const amount = "amount" in effect ? amountOf(effect.amount, state, seat) : 0;
  switch (effect.does) {
    case "strike":
      for (const hazard of named(state.row, cause)) strike(draft, seat, hazard, amount, effect);
      return;
    case "sweep":
      for (const { id } of facing(state, swept)) hit(draft, seat, id, amount, effect);
      return;
    case "lob": {
      const last = facing(state, seat).findLast((hazard) => !isTiny(hazard)) ?? state.row[0];
      if (last) hit(draft, seat, last.id, amount, effect);
      return;
    }
    case "deal":
      for (const _ of range(amount)) dealHazard(draft, seat);
      return;
    case "scrap":
      for (const card of named(player.hand, cause)) {
        player.hand = player.hand.filter((each) => each !== card);
        events.push({ type: "scrapped", seat, kind: card.kind });
        fire(draft, "scrap", seat);
      }
      return;
    case "forget":
      exchangeCard(draft, seat, effect.kind, null);
      events.push({ type: "scrapped", seat, kind: effect.kind });
      fire(draft, "scrap", seat);
      return;
    case "draw":
      for (const _ of range(amount)) drawCard(draft, seat);
      return;
    case "take":
      addToHand(draft, seat, effect.kind);
      events.push({ type: "answered", seat, kind: effect.kind });
      fire(draft, "take", seat);
      return;
    case "relic":
      for (const kind of relicsFor(draft, seat, 1)) keep(draft, seat, kind);
      return;
    case "keep":
      keep(draft, seat, effect.kind);
      return;
    case "heal": {
      const healed = Math.min(amount, state.maxHealth - state.health);
      state.health += healed;
      if (healed > 0) events.push({ type: "healed", amount: healed });
      fire(draft, "heal", seat);
      return;
    }
    case "hurt":
      wound(draft, seat, amount);
      return;
    case "gauge":
      raiseGauge(draft, seat, amount);
      return;
    default:
      applySimple(draft, effect, amount, cause);
  }
}

/** The end of the run cancels whatever effects remain. */
export function applyAll(
  draft: Draft,
  effects: readonly Effect[] | null | undefined,
  cause: Cause,
): void {
  if (effects) for (const effect of effects) if (!draft.state.ending) apply(draft, effect, cause);
}
