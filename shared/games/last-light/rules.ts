/** What each move does. */

import type { Outcome, Rules, Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { cardKind, EDITION, hazardKind, PERKS, TRAVELLERS } from "./content/index.ts";
import { HEALTH, lengthOf, type Seen, scoreOf } from "./counts.ts";
import { withDeeds } from "./deeds.ts";
import { addHazard, type Draft, draftOf, removeHazard, unveiled } from "./draft.ts";
import { applyAll, fire, settle } from "./effects.ts";
import { actOf } from "./finds.ts";
import { type Move, objection, type PlayMove, type SetOutMove, travellersOf } from "./moves.ts";
import type { Options } from "./options.ts";
import { choicesOf } from "./roads.ts";
import { beginTurn, linger, tidy } from "./turn.ts";
import type { Event, State } from "./types.ts";

export function setup(options: Options, seats: number, random: Random, rules?: Rules): State {
  const edition = rules?.rulesVersion ?? EDITION;
  const length = lengthOf({ options });
  const [deck = [], ...acts] = range(length.acts).map((index) =>
    actOf({ options, edition }, index + 1, seats, random),
  );
  return {
    options,
    edition,
    turn: 0,
    health: HEALTH * seats,
    maxHealth: HEALTH * seats,
    light: length.light,
    soot: 0,
    act: 1,
    deck,
    acts,
    row: [],
    players: range(seats).map(() => ({
      traveller: null,
      hand: [],
      drawPile: shuffle(TRAVELLERS.wayfarer.deck, random),
      discards: [],
      aside: [],
      energy: 0,
      guards: 0,
      freezes: 0,
      steals: 0,
      edge: 0,
      ward: 0,
      gauge: 0,
      coins: 0,
      relics: [],
      spent: [],
      offers: [],
      stops: [],
      ended: false,
    })),
    ending: null,
    unlocked: range(seats).map(() => []),
    deeds: {},
    nextId: 1,
  };
}

export const waitingOn = ({ players, ending }: Seen): Seat[] =>
  ending ? [] : range(players.length).filter((seat) => !at(players, seat).ended);

function setOut(draft: Draft, seat: Seat, move: SetOutMove): void {
  const { state, events, random } = draft;
  const player = at(state.players, seat);
  const traveller = move.traveller ?? travellersOf(state)[0];
  events.push({ type: "perk", seat, perk: move.perk, ...(traveller && { traveller }) });
  if (traveller) {
    player.traveller = traveller;
    player.relics = [];
    player.drawPile = shuffle(TRAVELLERS[traveller].deck, random);
    state.unlocked = state.unlocked.with(seat, [...new Set(move.unlocked)].sort());
  }
  fire(draft, "found", seat);
  if (move.perk) applyAll(draft, PERKS[move.perk].effects, { seat });
  player.ended = true;
}

function playCard(draft: Draft, seat: Seat, { card, option, targets, swept }: PlayMove): void {
  const player = at(draft.state.players, seat);
  const place = player.hand.findIndex(({ id }) => id === card);
  const { kind } = at(player.hand, place);
  const { cost, options } = cardKind(kind);
  player.hand = player.hand.toSpliced(place, 1);
  player.aside = [...player.aside, kind];
  player.energy -= cost;
  draft.events.push({ type: "played", seat, kind });
  applyAll(draft, options[option], { seat, targets, swept });
  fire(draft, "play", seat);
}

function letGo(draft: Draft, seat: Seat, id: number): void {
  const { row } = draft.state;
  const source = unveiled(
    draft,
    at(
      row,
      row.findIndex((hazard) => hazard.id === id),
    ),
  );
  removeHazard(draft, id);
  draft.events.push({ type: "letGo", seat, id, kind: source.kind });
  fire(draft, "letGo", seat);
  applyAll(draft, hazardKind(source.kind).letGo, { seat, source });
}

function choose(draft: Draft, seat: Seat, id: string): void {
  const { state, events } = draft;
  const player = at(state.players, seat);
  const choices = choicesOf(state, seat);
  const {
    effects,
    price = 0,
    road,
    next,
  } = at(
    choices,
    choices.findIndex((choice) => choice.id === id),
  );
  player.stops = player.stops.toSpliced(0, 1, ...(next ? [next] : []));
  player.coins -= price;
  if (road) events.push({ type: "went", seat, road: road.at });
  if (road?.at === "danger") {
    addHazard(draft, seat, road.hazard, road.prize);
    events.push({ type: "spawned", kind: road.hazard, count: 1 });
  }
  applyAll(draft, effects, { seat });
}

/** A legal move's own effects, without moving the turn on. */
export function act(draft: Draft, seat: Seat, move: Move): void {
  const player = at(draft.state.players, seat);
  switch (move.type) {
    case "perk":
      setOut(draft, seat, move);
      break;
    case "play":
      playCard(draft, seat, move);
      break;
    case "letGo":
      letGo(draft, seat, move.hazard);
      break;
    case "choose":
      choose(draft, seat, move.choice);
      break;
    case "answer":
      player.offers = player.offers.slice(1);
      if (move.kind) applyAll(draft, [{ does: "take", kind: move.kind }], { seat });
      else draft.events.push({ type: "answered", seat, kind: null });
      break;
    case "endTurn":
      draft.events.push({ type: "ended", seat });
      player.ended = true;
  }
  settle(draft, seat);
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
  state.deeds = withDeeds(state, events);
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
