/** A state in the middle of a move, and the small things that can happen to it and set off nothing else. */
import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import type { Random } from "#shared/random/random.ts";
import { hazardKind, isBeacon } from "./content/index.ts";
import { isTiny, LAST_TURN } from "./counts.ts";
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

/** Light is shared, so in a team one seat's gain or loss is a share of one light. */
export function changeLight(draft: Draft, shares: number): void {
  const { state, events } = draft;
  const seats = state.players.length;
  const most = (LAST_TURN + 1 - Math.max(1, state.turn)) * seats;
  const left = clamp(state.light * seats - state.soot + shares, 0, most);
  const change = Math.ceil(left / seats) - state.light;
  state.light += change;
  state.soot = state.light * seats - left;
  if (change !== 0)
    events.push({ type: change > 0 ? "kindled" : "dimmed", amount: Math.abs(change) });
  if (state.light === 0) finish(draft, "light");
}

export function addToHand({ state }: Draft, seat: Seat, kind: string): void {
  const player = at(state.players, seat);
  player.hand = [...player.hand, { id: state.nextId++, kind }];
}

export function withFrost({ id, kind }: HandCard, frost: number): HandCard {
  return frost > 0 ? { id, kind, frost } : { id, kind };
}

/** Changes one copy of a card that a seat owns, or with null removes it. The hand's comes first. */
export function exchangeCard({ state }: Draft, seat: Seat, from: string, to: string | null): void {
  const player = at(state.players, seat);
  const held = player.hand.find(({ kind }) => kind === from);
  const pile = (["discards", "aside", "drawPile"] as const).find((name) =>
    player[name].includes(from),
  );
  // Nobody would rather lose a card that they could still play this turn.
  if (pile && !(held && to))
    player[pile] = player[pile].toSpliced(player[pile].indexOf(from), 1, ...(to ? [to] : []));
  else
    player.hand = player.hand.flatMap((card) =>
      card !== held ? card : to ? { ...card, kind: to } : [],
    );
}

function freshHazard(id: number, kind: string, seat: Seat): Hazard {
  const { fuse } = hazardKind(kind);
  const hazard: Hazard = { id, kind };
  if (seat > 0 && !isBeacon(kind)) hazard.faces = seat;
  if (fuse) hazard.fuse = fuse.turns;
  return hazard;
}

export function addHazard({ state }: Draft, seat: Seat, kind: string, prize?: string): void {
  const hazard = freshHazard(state.nextId++, kind, seat);
  const firstTiny = isTiny(hazard) ? -1 : state.row.findIndex(isTiny);
  const place = isBeacon(kind) ? 0 : firstTiny < 0 ? state.row.length : firstTiny;
  state.row = state.row.toSpliced(place, 0, prize ? { ...hazard, prize } : hazard);
}

export const findHazard = ({ state }: Draft, id: number): Hazard | undefined =>
  state.row.find((hazard) => hazard.id === id);

export function replaceHazard({ state }: Draft, hazard: Hazard): void {
  state.row = state.row.map((each) => (each.id === hazard.id ? hazard : each));
}

export function removeHazard({ state }: Draft, id: number): void {
  state.row = state.row.filter((hazard) => hazard.id !== id);
}

/** It keeps its place and its id, and starts afresh as another kind. */
export function transform(
  draft: Draft,
  from: Hazard,
  kind: string,
  type: "unveiled" | "grew",
): Hazard {
  const hazard = freshHazard(from.id, kind, from.faces ?? 0);
  replaceHazard(draft, hazard);
  draft.events.push({ type, id: from.id, from: from.kind, kind });
  return hazard;
}

/** The hazard as it turns out to be. Any but a Veiled one is just itself. */
export function unveiled(draft: Draft, hazard: Hazard): Hazard {
  const { hides } = hazardKind(hazard.kind);
  return hides
    ? transform(draft, hazard, at(hides, draft.random.below(hides.length)), "unveiled")
    : hazard;
}
