/** How promising a run looks. It reads the content's data, so it suits any world. */
import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Effect } from "../content/effects.ts";
import { cardKind, hasKeyword, hazardKind, isBeacon, worldOf } from "../content/index.ts";
import { amountOf, bonusOf, exposureOf, needOf } from "../counts.ts";
import { lastingOf } from "../lasting.ts";
import type { Hazard, Player, State } from "../types.ts";
import { cardValue, hazardValue, OFFER, POINTS, RELIC, relicValue } from "./values.ts";

const WON = 1000;
/** For each hazard that is still to be dealt. */
const UNDEALT = 0.8;

/** The most progress that a seat's hand could put on the Beacon, if it is there. */
export function punchOf(state: State, seat: Seat): number {
  const { hand, energy, edge, ended } = at(state.players, seat);
  const [beacon] = state.row;
  if (ended || !beacon || !isBeacon(beacon.kind)) return 0;
  let left = energy;
  let punch = edge;
  for (const { kind, frost } of hand) {
    const { cost } = cardKind(kind);
    const { blow } = cardValue(kind);
    if (frost || cost > left || !blow || !("amount" in blow)) continue;
    left -= cost;
    punch += amountOf(blow.amount, state, seat);
    if (blow.does === "strike")
      punch += bonusOf(blow, beacon.kind, state, seat) + exposureOf(beacon);
  }
  return punch;
}

/** What hazards will do if the turn ends now. Harm to health is counted apart. */
interface Toll {
  cost: number;
  hurt: number;
}

function addEffects(
  toll: Toll,
  effects: readonly Effect[],
  share: number,
  kind: string,
  state: State,
  seat: Seat,
): void {
  for (const effect of effects) {
    const amount = share * ("amount" in effect ? amountOf(effect.amount, state, seat) : 1);
    if (effect.does === "hurt") toll.hurt += amount;
    else if (effect.does === "spawn") toll.cost += amount * hazardValue(effect.kind).burden;
    else toll.cost -= amount * POINTS[effect.does];
    if (effect.does === "leave" || effect.does === "grow")
      toll.cost -= share * hazardValue(kind).burden;
    if (effect.does !== "grow") continue;
    const { burden, threat, prize } = hazardValue(effect.kind);
    toll.cost += share * (burden + 0.5 * threat - (threat > 0 ? 0.3 : 0.9) * prize);
  }
}

function tollOf({ kind, faces = 0, fuse: left = 1 }: Hazard, state: State): Toll {
  const toll = { cost: 0, hurt: 0 };
  const { hides = [kind] } = hazardKind(kind);
  const share = 1 / hides.length;
  for (const each of hides) {
    const { stays, fuse } = hazardKind(each);
    toll.cost += share * hazardValue(each).burden;
    if (stays) addEffects(toll, stays, share, each, state, faces);
    if (fuse) addEffects(toll, fuse.effects, left === 1 ? 1 : 0.8 / left, each, state, faces);
    if (fuse && left === 1) toll.cost -= hazardValue(each).burden;
  }
  return toll;
}

const takeSameToll = (a: Hazard, b: Hazard): boolean =>
  a.kind === b.kind && a.faces === b.faces && a.fuse === b.fuse;

/** The mean of its cards, less what it cannot pay for or has no need of. */
function deckWorth({ hand, drawPile, discards, aside }: Player<string[]>): number {
  let cards = 0;
  let quality = 0;
  let drain = 0;
  let care = 0;
  const add = (kind: string): void => {
    const value = cardValue(kind);
    cards++;
    quality += value.worth;
    drain += value.drain;
    care += value.care;
  };
  for (const kind of drawPile) add(kind);
  for (const kind of discards) add(kind);
  for (const kind of aside) if (!cardKind(kind).once) add(kind);
  for (const { kind } of hand) add(kind);
  const lack = drain - cards / 3.5;
  return (16 * (quality - 0.05 * lack * lack - 0.012 * care * care)) / Math.max(8, cards);
}

/** How much of a flare the gauge has stored up. */
function gaugeCost(state: State, seat: Seat): number {
  const { gauge } = at(state.players, seat);
  return lastingOf(state, seat).hooks.has("brim")
    ? (1.5 * gauge) / (worldOf(state).gauge?.limit ?? 1)
    : 0;
}

export interface Worth {
  /** If the seat ended its turn now. */
  ended: number;
  /** With credit for work that is half done, to steer a search. */
  hope: number;
  /** If the seat goes on to deal with most of the row. */
  onward: number;
}

/** `help` is the progress that the other seats could still put on the Beacon this turn. */
export function worthOf(state: State, seat: Seat, help: number): Worth {
  if (state.ending) {
    const worth = state.ending === "won" ? WON + state.health : -WON;
    return { ended: worth, hope: worth, onward: worth };
  }
  const seats = state.players.length;
  const player = at(state.players, seat);
  let harm = 0;
  let worth = 0;
  let promise = 0;
  let finale = false;
  // A long row is mostly runs of one tiny kind, so each run's toll is worked out once.
  let last: { hazard: Hazard; toll: Toll } | undefined;
  for (const hazard of state.row) {
    const { kind, progress = 0, faces = 0 } = hazard;
    const need = progress > 0 || isBeacon(kind) ? needOf(state, hazard) : 1;
    const done = progress / need;
    const lasts = progress > 0 && hasKeyword(kind, "lasting");
    if (isBeacon(kind)) {
      finale = true;
      worth -= (0.5 * need) / seats;
      if (lasts) worth += 15 * done * seats;
      if (seats > 1 && progress + help >= need) worth += 30;
      if (progress + help + punchOf(state, seat) >= need) promise += 20 + progress;
      continue;
    }
    if (!last || !takeSameToll(last.hazard, hazard)) last = { hazard, toll: tollOf(hazard, state) };
    const { cost, hurt } = last.toll;
    const prize = hazardValue(kind).prize + (hazard.prize ? RELIC : 0);
    // Another seat that has yet to end its turn will probably deal with its own hazards.
    if (faces !== seat && !at(state.players, faces).ended) worth -= 0.4 * (cost + hurt);
    else {
      worth -= cost;
      harm += hurt;
    }
    if (hazard.prize) worth += 0.8 * RELIC;
    if (lasts) worth += 0.8 * done * (hazardValue(kind).burden + 0.5 * hurt + 0.3 * prize);
    promise += (lasts ? 0.4 : 1) * done * (cost + hurt + prize);
  }

  const { hand, energy, guards, freezes, steals, edge, ward, coins, relics, offers } = player;
  for (const { kind, frost } of hand)
    if (frost) worth -= 0.25 * frost;
    else promise += 0.45 * Math.max(0, cardValue(kind).worth);
  promise += 0.6 * edge + 0.2 * ward;
  for (const relic of relics) worth += relicValue(relic);
  let undealt = state.deck.length;
  for (const act of state.acts) undealt += act.length;
  worth += deckWorth(player) - UNDEALT * undealt - gaugeCost(state, seat);
  worth += (finale ? 1.8 : 1.3) * Math.sqrt(energy) + 0.4 * guards - 0.7 * freezes - steals;
  worth += OFFER * offers.length + (finale ? 0.02 : 0.25) * coins + 0.3 * state.maxHealth;
  // Light and health count for more as they run out. The light that matters is what will be left for the Beacon.
  const spare = state.light - (state.soot + undealt / 2) / seats;
  worth += seats * (spare > 1 ? 7 * Math.sqrt(spare) : 3.5 * (spare + 1));
  const alive = (health: number): number =>
    health > 0 ? 5.5 * Math.sqrt(health * seats) : 5 * health - 100;
  const ended = worth + alive(state.health - Math.max(0, harm - ward));
  return {
    ended,
    hope: ended + promise,
    onward: worth + alive(Math.max(0.5, state.health - 0.4 * harm)),
  };
}
