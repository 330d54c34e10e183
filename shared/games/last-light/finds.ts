/** What chance puts in a traveller's way: an act's hazards, boons, relics and roads. */
import type { Seat } from "#shared/games/game.ts";
import { at, range } from "#shared/lists.ts";
import { pick, type Random, shuffle } from "#shared/random/random.ts";
import { EVENTS } from "./content/events.ts";
import { byRarity, type Dealt, hazardKind, isBeacon, isRelic, worldOf } from "./content/index.ts";
import { RELICS } from "./content/relics.ts";
import { DANGERS } from "./content/wanderers.ts";
import type { Draft } from "./draft.ts";
import type { Road, Stop } from "./types.ts";

/** In each act, for each seat. */
const GUESTS = 2;
/** The highest need of a guest, by act. */
const GUEST_NEEDS = [3, 5, 7];
const ROADS = 3;

/** An act's hazards, shuffled. Acts count from 1. A short run has no guests. */
export function actOf(run: Dealt, act: number, seats: number, random: Random): string[] {
  const { copies, guests } = worldOf(run);
  const fixed = Object.entries(copies).flatMap(([kind, acts]) =>
    range(at(acts, act - 1) * seats).map(() => kind),
  );
  if (run.options.short) return shuffle(fixed, random);
  const fit = guests.filter((kind) => hazardKind(kind).need <= at(GUEST_NEEDS, act - 1));
  const invited = range(fit.length > 0 ? GUESTS * seats : 0).map(() => pick(fit, random));
  return shuffle([...fixed, ...invited], random);
}

const several = (chances: readonly string[], count: number, random: Random): string[] =>
  [...new Set(shuffle(chances, random))].slice(0, count);

/** A seat's unlocked cards join the last list. */
export function offerFor({ state, random }: Draft, seat: Seat): string[] {
  const unlocked = byRarity(at(state.unlocked, seat).filter((kind) => !isRelic(kind)));
  return worldOf(state).boonLists.flatMap(({ kinds, take }, index, boonLists) =>
    several(index === boonLists.length - 1 ? [...kinds, ...unlocked] : kinds, take, random),
  );
}

/** Different relics, none of which the seat has. */
export function relicsFor({ state, random }: Draft, seat: Seat, count: number): string[] {
  const { relics } = at(state.players, seat);
  const known = [...Object.keys(RELICS), ...at(state.unlocked, seat).filter(isRelic)];
  return several(byRarity(known.filter((kind) => !relics.includes(kind))), count, random);
}

/** No danger stands between a traveller and a Beacon that is in sight. */
export function forkFor(draft: Draft, seat: Seat): Stop {
  const { state, random } = draft;
  const [prize, ...forSale] = relicsFor(draft, seat, 3);
  const roads: Road[] = [
    { at: "camp" },
    { at: "trader", wares: [...offerFor(draft, seat), ...forSale] },
    { at: "event", event: pick(Object.keys(EVENTS), random) },
  ];
  if (prize && !state.row.some(({ kind }) => isBeacon(kind)))
    roads.push({ at: "danger", hazard: pick(Object.keys(DANGERS), random), prize });
  return {
    at: "fork",
    roads: roads.length > ROADS ? roads.toSpliced(random.below(roads.length), 1) : roads,
  };
}
