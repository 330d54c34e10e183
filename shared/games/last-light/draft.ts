/** A state in the middle of a move, and the small things that can happen to it. */

import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { BEACON, hasKeyword, worldOf } from "./content/index.ts";
import { isTiny } from "./counts.ts";
import type { Ending, Event, HandCard, Hazard, State } from "./types.ts";

/** The state and its players are copies. Everything inside them is replaced, and never changed. */
export interface Draft {
  state: State;
  events: Event[];
  random: Random;
}

export const draftOf = (state: State, random: Random): Draft => ({
  state: { ...state, players: state.players.map((player) => ({ ...player })) },
  events: [],
  random,
});

export function finish({ state, events }: Draft, ending: Ending): void {
  if (state.ending) return;
  state.ending = ending;
  events.push({ type: "over", ending });
}

export function wound(draft: Draft, amount: number): void {
  if (amount === 0) return;
  draft.state.health = Math.max(0, draft.state.health - amount);
  draft.events.push({ type: "hurt", amount });
  if (draft.state.health === 0) finish(draft, "health");
}

export function addToHand({ state }: Draft, seat: Seat, kind: string): void {
  const player = at(state.players, seat);
  player.hand = [...player.hand, { id: state.nextId++, kind }];
}

export function withFrost({ id, kind }: HandCard, frost: number): HandCard {
  return frost > 0 ? { id, kind, frost } : { id, kind };
}

/** False when there was nothing left to draw. */
export function drawCard(draft: Draft, seat: Seat): boolean {
  const player = at(draft.state.players, seat);
  if (player.drawPile.length === 0) {
    player.drawPile = shuffle(player.discards, draft.random);
    player.discards = [];
  }
  const kind = player.drawPile.at(-1);
  if (!kind) return false;
  player.drawPile = player.drawPile.slice(0, -1);
  addToHand(draft, seat, kind);
  return true;
}

export function addHazard({ state }: Draft, seat: Seat, kind: string): void {
  const hazard: Hazard = {
    id: state.nextId++,
    kind,
    ...(seat > 0 && kind !== BEACON && { faces: seat }),
  };
  const firstTiny = hasKeyword(kind, "tiny") ? -1 : state.row.findIndex(isTiny);
  const place = kind === BEACON ? 0 : firstTiny < 0 ? state.row.length : firstTiny;
  state.row = state.row.toSpliced(place, 0, hazard);
}

export function removeHazard({ state }: Draft, id: number): void {
  state.row = state.row.filter((hazard) => hazard.id !== id);
}

export function dealHazard(draft: Draft, seat: Seat): void {
  const { state, events } = draft;
  const [nextAct, ...later] = state.acts;
  if (state.deck.length === 0 && nextAct) {
    state.deck = nextAct;
    state.acts = later;
    events.push({ type: "act", act: ++state.act });
  }
  const lit = state.row.some(({ kind }) => kind === BEACON);
  const kind = state.deck.at(-1) ?? (lit ? worldOf(state.options.world).straggler : BEACON);
  state.deck = state.deck.slice(0, -1);
  addHazard(draft, seat, kind);
  events.push({ type: "dealt", kind, count: 1 });
}
