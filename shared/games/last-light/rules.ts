/** What each move does. */

import type { Outcome, Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { STARTER_DECK } from "./content/basics.ts";
import { boon } from "./content/effects.ts";
import { cardKind, hazardKind, type Perk, type WorldId, worldOf } from "./content/index.ts";
import { type Seen, scoreOf } from "./counts.ts";
import { addToHand, type Draft, draftOf, removeHazard } from "./draft.ts";
import { applyAll } from "./effects.ts";
import { type Move, objection } from "./moves.ts";
import type { Options } from "./options.ts";
import { beginTurn, linger, tidy } from "./turn.ts";
import type { Event, State } from "./types.ts";

export const HEALTH = 10;
export const LIGHT = 20;
export const ACTS = 3;

/** An act's hazards, unshuffled. Acts count from 1. */
export const actOf = (world: WorldId, act: number, seats: number): string[] =>
  Object.entries(worldOf(world).hazards).flatMap(([kind, { acts }]) =>
    range(at(acts, act - 1) * seats).map(() => kind),
  );

export function setup(options: Options, seats: number, random: Random): State {
  const [deck = [], ...acts] = range(ACTS).map((index) =>
    shuffle(actOf(options.world, index + 1, seats), random),
  );
  return {
    options,
    turn: 0,
    health: HEALTH * seats,
    maxHealth: HEALTH * seats,
    light: LIGHT,
    act: 1,
    deck,
    acts,
    row: [],
    players: range(seats).map(() => ({
      hand: [],
      drawPile: shuffle(STARTER_DECK, random),
      discards: [],
      aside: [],
      energy: 0,
      guards: 0,
      freezes: 0,
      steals: 0,
      offers: [],
      ended: false,
    })),
    ending: null,
    nextId: 1,
  };
}

export const waitingOn = ({ players, ending }: Seen): Seat[] =>
  ending ? [] : players.flatMap(({ ended }, seat) => (ended ? [] : seat));

function bring(draft: Draft, seat: Seat, perk: Perk | null): void {
  const { state, events } = draft;
  events.push({ type: "perk", seat, perk });
  if (perk === "earlyStart") at(state.players, seat).energy += 2;
  if (perk === "forager") applyAll(draft, [boon], { seat });
  if (perk === "thickCoat") {
    state.health += 2;
    state.maxHealth += 2;
  }
}

/** A legal move's own effects, without moving the turn on. */
export function act(draft: Draft, seat: Seat, move: Move): void {
  const { state, events } = draft;
  const player = at(state.players, seat);
  if (move.type === "play") {
    const { kind } = at(
      player.hand.filter(({ id }) => id === move.card),
      0,
    );
    const { cost, options } = cardKind(kind);
    player.hand = player.hand.filter(({ id }) => id !== move.card);
    player.aside = [...player.aside, kind];
    player.energy -= cost;
    events.push({ type: "played", seat, kind });
    applyAll(draft, options[move.option], { seat, targets: move.targets, swept: move.swept });
  } else if (move.type === "letGo") {
    const source = at(
      state.row.filter(({ id }) => id === move.hazard),
      0,
    );
    removeHazard(draft, source.id);
    events.push({ type: "letGo", seat, id: source.id, kind: source.kind });
    applyAll(draft, hazardKind(source.kind).letGo, { seat, source });
  } else if (move.type === "answer") {
    player.offers = player.offers.slice(1);
    events.push({ type: "answered", seat, kind: move.kind });
    if (move.kind) addToHand(draft, seat, move.kind);
  } else {
    if (move.type === "perk") bring(draft, seat, move.perk);
    else events.push({ type: "ended", seat });
    player.ended = true;
  }
}

/** What follows when everyone has ended the turn, up to their next decision. */
export function moveOn(draft: Draft): void {
  for (const step of draft.state.turn === 0 ? [beginTurn] : [linger, tidy, beginTurn])
    if (!draft.state.ending) step(draft);
}

export function play(
  before: State,
  seat: Seat,
  move: Move,
  random: Random,
): Result<{ state: State; events: Event[] }> {
  const code = objection(before, seat, move);
  if (code) return refuse(code);
  const draft = draftOf(before, random);
  const { state, events } = draft;
  act(draft, seat, move);
  if (state.players.every(({ ended }) => ended)) moveOn(draft);
  return { ok: true, state, events };
}

/** Whatever takes a card from a pile shows it, and so cannot be taken back. */
export const reversible = (before: State, after: State): boolean =>
  after.turn === before.turn &&
  after.deck === before.deck &&
  !after.ending &&
  after.players.every(({ drawPile }, seat) => drawPile === before.players[seat]?.drawPile);

export const scores = (run: Seen): number[] => run.players.map(() => scoreOf(run));

export const outcome = (state: State): Outcome | null =>
  state.ending && {
    winners: state.ending === "won" ? range(state.players.length) : [],
    scores: scores(state),
  };
