/** The effects that change the table and set off nothing else. */
import type { Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { pick, shuffle } from "#shared/random/random.ts";
import type { Effect } from "./content/effects.ts";
import { canUpgrade, hazardKind } from "./content/index.ts";
import { deckOf, facing } from "./counts.ts";
import {
  addHazard,
  changeLight,
  type Draft,
  exchangeCard,
  findHazard,
  removeHazard,
  replaceHazard,
  transform,
  unveiled,
  withFrost,
} from "./draft.ts";
import { forkFor, offerFor } from "./finds.ts";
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

export const named = <Thing extends { id: number }>(things: Thing[], { targets }: Cause): Thing[] =>
  things.filter(({ id }) => targets?.includes(id));

const STOCKS = {
  energy: "energy",
  guard: "guards",
  freeze: "freezes",
  steal: "steals",
  edge: "edge",
  ward: "ward",
  coins: "coins",
} as const;

function upgrade(draft: Draft, seat: Seat, kind: string): void {
  exchangeCard(draft, seat, kind, `${kind}+`);
  draft.events.push({ type: "upgraded", seat, kind });
}

export function applySimple(draft: Draft, effect: Effect, amount: number, cause: Cause): void {
  const { state, events, random } = draft;
  const { seat, source } = cause;
  const player = at(state.players, seat);
  switch (effect.does) {
    case "mark":
      for (const hazard of named(state.row, cause))
        replaceHazard(draft, { ...hazard, marked: true });
      return;
    case "repel":
      for (const { id, kind } of named(state.row, cause)) {
        removeHazard(draft, id);
        state.deck = shuffle([...state.deck, kind], random);
        events.push({ type: "repelled", seat, id, kind });
      }
      return;
    case "unveil":
      for (const hazard of facing(state, seat)) unveiled(draft, hazard);
      return;
    case "ripen":
      for (const hazard of facing(state, seat))
        for (const stay of hazardKind(hazard.kind).stays ?? [])
          if (stay.does === "grow") transform(draft, hazard, stay.kind, "grew");
      return;
    case "grow":
      if (source) transform(draft, source, effect.kind, "grew");
      return;
    case "delay":
      for (const hazard of facing(state, seat))
        if (hazard.fuse)
          replaceHazard(draft, { ...hazard, fuse: Math.max(1, hazard.fuse + amount) });
      return;
    case "spawn":
      for (const _ of range(amount)) addHazard(draft, seat, effect.kind);
      events.push({ type: "spawned", kind: effect.kind, count: amount });
      return;
    case "leave":
      if (!source || !findHazard(draft, source.id)) return;
      removeHazard(draft, source.id);
      events.push({ type: "left", kind: source.kind });
      return;
    case "thaw":
      for (const card of named(player.hand, cause)) {
        player.hand = player.hand.with(player.hand.indexOf(card), withFrost(card, 0));
        events.push({ type: "thawed", seat, kind: card.kind });
      }
      return;
    case "gain":
      player.discards = [...player.discards, effect.kind];
      events.push({ type: "gained", seat, kind: effect.kind });
      return;
    case "upgrade":
      upgrade(draft, seat, effect.kind);
      return;
    case "hone":
      for (const _ of range(amount)) {
        const plain = deckOf(player).filter(canUpgrade);
        if (plain.length > 0) upgrade(draft, seat, pick(plain, random));
      }
      return;
    case "boon":
      player.offers = [...player.offers, offerFor(draft, seat)];
      return;
    case "fork":
      player.stops = [...player.stops, forkFor(draft, seat)];
      return;
    case "vigour":
      state.maxHealth = Math.max(1, state.maxHealth + amount);
      state.health = Math.max(1, state.health + amount);
      return;
    case "light":
      changeLight(draft, amount);
      return;
    case "energy":
    case "guard":
    case "freeze":
    case "steal":
    case "edge":
    case "ward":
    case "coins":
      player[STOCKS[effect.does]] = Math.max(0, player[STOCKS[effect.does]] + amount);
  }
}
