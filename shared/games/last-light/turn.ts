/** The steps of a turn, on either side of the players' actions. */

import type { Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { pick } from "#shared/random/random.ts";
import { cardKind, hazardKind } from "./content/index.ts";
import { crowdOf } from "./counts.ts";
import { type Draft, dealHazard, drawCard, finish, withFrost } from "./draft.ts";
import { applyAll } from "./effects.ts";

export const HAND_LIMIT = 6;
const FROST = 2;

function wake({ state }: Draft, seat: Seat): void {
  const player = at(state.players, seat);
  player.energy++;
  player.ended = false;
  player.hand = player.hand.map((card) => withFrost(card, (card.frost ?? 0) - 1));
}

function deal(draft: Draft, seat: Seat): void {
  const crowd = crowdOf(draft.state, seat);
  for (const _ of range(crowd <= 1 ? 2 : crowd <= 4 ? 1 : 0)) dealHazard(draft, seat);
}

function refill(draft: Draft, seat: Seat): void {
  const room = HAND_LIMIT - crowdOf(draft.state, seat);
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
    for (const seat of range(state.players.length)) step(draft, seat);
  if (state.players.every(({ hand }) => hand.every(({ frost }) => frost))) finish(draft, "overrun");
}

export function linger(draft: Draft): void {
  for (const source of draft.state.row)
    applyAll(draft, hazardKind(source.kind).stays, { seat: source.faces ?? 0, source });
}

export function tidy(draft: Draft): void {
  const { state } = draft;
  for (const player of state.players) {
    const unplayed = player.hand.filter(({ frost }) => !frost).map(({ kind }) => kind);
    player.discards = [
      ...player.discards,
      ...player.aside.filter((kind) => !cardKind(kind).once),
      ...unplayed,
    ];
    player.aside = [];
    player.hand = player.hand.filter(({ frost }) => frost);
  }
  state.row = state.row.map(({ progress, ...hazard }) => hazard);
  if (--state.light === 0) finish(draft, "light");
}
