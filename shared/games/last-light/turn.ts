/** The steps of a turn, on either side of the players' actions. */

import type { Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { pick } from "#shared/random/random.ts";
import { cardKind, hasKeyword, hazardKind, isBeacon } from "./content/index.ts";
import { crowdOf } from "./counts.ts";
import {
  type Draft,
  findHazard,
  finish,
  removeHazard,
  replaceHazard,
  unveiled,
  withFrost,
} from "./draft.ts";
import { applyAll, dealHazard, drawCard, fire, settle } from "./effects.ts";
import { passive } from "./lasting.ts";
import type { HandCard, Hazard } from "./types.ts";

export const HAND_LIMIT = 6;
const FROST = 2;

function wake(draft: Draft, seat: Seat): void {
  const player = at(draft.state.players, seat);
  player.energy++;
  player.ended = false;
  player.hand = player.hand.map((card) => withFrost(card, (card.frost ?? 0) - 1));
  fire(draft, "dawn", seat);
}

function deal(draft: Draft, seat: Seat): void {
  const crowd = crowdOf(draft.state, seat);
  for (const _ of range(crowd <= 1 ? 2 : crowd <= 4 ? 1 : 0)) dealHazard(draft, seat);
}

function refill(draft: Draft, seat: Seat): void {
  const room = HAND_LIMIT + passive(draft.state, seat, "hand") - crowdOf(draft.state, seat);
  while (at(draft.state.players, seat).hand.length < room && drawCard(draft, seat));
}

function suffer({ state, events, random }: Draft, seat: Seat): void {
  const player = at(state.players, seat);
  const blows = [
    ...range(player.steals).map(() => "stolen" as const),
    ...range(player.freezes).map(() => "froze" as const),
  ];
  for (const type of blows.slice(player.guards)) {
    const exposed = player.hand.filter(({ frost }) => !frost);
    if (exposed.length === 0) break;
    const victim = pick(exposed, random);
    player.hand = player.hand.flatMap((card) =>
      card !== victim ? card : type === "froze" ? withFrost(card, FROST) : [],
    );
    events.push({ type, seat, kind: victim.kind });
  }
  player.guards = Math.max(0, player.guards - blows.length);
  player.steals = 0;
  player.freezes = 0;
}

export function beginTurn(draft: Draft): void {
  const { state, events } = draft;
  events.push({ type: "turn", turn: ++state.turn });
  for (const step of [wake, deal, refill, suffer])
    for (const seat of range(state.players.length)) if (!state.ending) step(draft, seat);
  settle(draft);
  // A run that a card ends as it is drawn has given nobody this turn.
  if (state.ending) state.turn--;
  else if (state.players.every(({ hand }) => hand.every(({ frost }) => frost)))
    finish(draft, "overrun");
}

/** What a Beacon does, it does to every seat. */
function stay(draft: Draft, source: Hazard): void {
  const { id, kind } = source;
  const { stays, fuse } = hazardKind(kind);
  const seats = isBeacon(kind) ? range(draft.state.players.length) : [source.faces ?? 0];
  for (const seat of seats) applyAll(draft, stays, { seat, source });
  const ticking = fuse && findHazard(draft, id);
  if (!ticking || draft.state.ending) return;
  const left = (ticking.fuse ?? fuse.turns) - 1;
  if (left > 0 || isBeacon(kind)) replaceHazard(draft, { ...ticking, fuse: left || fuse.turns });
  else removeHazard(draft, id);
  if (left > 0) return;
  draft.events.push({ type: "burst", id, kind });
  for (const seat of seats) applyAll(draft, fuse.effects, { seat, source });
}

export function linger(draft: Draft): void {
  for (const seat of range(draft.state.players.length)) fire(draft, "dusk", seat);
  for (const { id } of draft.state.row) {
    const hazard = findHazard(draft, id);
    if (hazard && !draft.state.ending) stay(draft, unveiled(draft, hazard));
  }
}

const staysInHand = ({ kind, frost }: HandCard): boolean => Boolean(frost || cardKind(kind).kept);

export function tidy(draft: Draft): void {
  const { state } = draft;
  for (const player of state.players) {
    const unplayed = player.hand.filter((card) => !staysInHand(card)).map(({ kind }) => kind);
    player.discards = [
      ...player.discards,
      ...player.aside.filter((kind) => !cardKind(kind).once),
      ...unplayed,
    ];
    player.aside = [];
    player.hand = player.hand.filter(staysInHand);
    player.edge = 0;
    player.ward = 0;
    player.spent = [];
  }
  state.row = state.row.map(({ progress, marked, ...hazard }) =>
    progress && hasKeyword(hazard.kind, "lasting") ? { ...hazard, progress } : hazard,
  );
  if (--state.light === 0) finish(draft, "light");
}
