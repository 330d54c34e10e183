/** How promising a run looks. It reads the content's data, so it suits any world. */

import type { Seat } from "#shared/games/game.ts";
import { at, sum } from "#shared/lists.ts";
import type { Effect } from "../content/effects.ts";
import { BEACON, cardKind, hasKeyword, hazardKind } from "../content/index.ts";
import { amountOf, bonusOf, needIn } from "../counts.ts";
import type { State } from "../types.ts";

const WON = 1000;
/** For each point of an effect on a card. A unit is about one point of health. */
const CARD_EFFECTS: Partial<Record<Effect["does"], number>> = {
  strike: 1,
  sweep: 1.5,
  repel: 1,
  scrap: 0.5,
  thaw: 0.3,
  draw: 1.5,
  deal: -0.8,
  energy: 0.9,
  guard: 0.5,
  heal: 1,
};
const COST = 0.8;
export const OFFER = 2.5;
/** For each point of an effect on a hazard. Harm to health is counted apart. */
const HAZARD_EFFECTS: Partial<Record<Effect["does"], number>> = {
  freeze: -0.7,
  steal: -1,
  gain: -0.8,
  boon: OFFER,
  energy: 0.4,
};
/** What a hazard costs for as long as it stays. */
const BURDEN = { crowd: 0.9, need: 0.35, tiny: 0.14, undealt: 0.9 };

const cardWorths = new Map<string, number>();

function cardWorth(kind: string): number {
  const known = cardWorths.get(kind);
  if (known !== undefined) return known;
  const { cost, options, once } = cardKind(kind);
  const size = (effect: Effect): number =>
    "amount" in effect
      ? effect.amount.base +
        (effect.amount.count ? (effect.amount.per ? 2 : 0.6) : 0) +
        ("bonus" in effect ? 0.4 : 0)
      : 0;
  const strongest = Math.max(
    ...options.map((effects) =>
      sum(effects.map((effect) => size(effect) * (CARD_EFFECTS[effect.does] ?? 0))),
    ),
  );
  const worth = (strongest - cost * COST) * (once && strongest > 0 ? 0.5 : 1);
  cardWorths.set(kind, worth);
  return worth;
}

const burdenOf = (kind: string): number =>
  hasKeyword(kind, "tiny") ? BURDEN.tiny : BURDEN.crowd + BURDEN.need * hazardKind(kind).need;

/** The most progress that a seat's hand could put on the Beacon, cheapest cards first. */
export function punchOf(state: State, seat: Seat): number {
  const { hand, energy, ended } = at(state.players, seat);
  let left = energy;
  let punch = 0;
  for (const { kind, frost } of ended ? [] : hand) {
    const { cost, options } = cardKind(kind);
    const blow = options.flat().find(({ does }) => does === "strike");
    if (frost || cost > left || blow?.does !== "strike") continue;
    left -= cost;
    punch += amountOf(blow.amount, state, seat) + bonusOf(blow, BEACON);
  }
  return punch;
}

export interface Worth {
  /** If the seat ended its turn now. */
  ended: number;
  /** With credit for work that is half done, to steer a search. */
  hope: number;
}

/** `help` is the progress that the other seats could still put on the Beacon this turn. */
export function worthOf(state: State, seat: Seat, help: number): Worth {
  if (state.ending) {
    const worth = state.ending === "won" ? WON + state.health : -WON;
    return { ended: worth, hope: worth };
  }
  const seats = state.players.length;
  let health = state.health;
  let worth = 0;
  let promise = 0;
  for (const { kind, progress = 0, faces = 0 } of state.row) {
    if (kind === BEACON) {
      const need = needIn(state, kind);
      if (seats > 1 && progress + help >= need) worth += 30;
      const reach = progress + help + punchOf(state, seat);
      if (reach >= need) promise += 20 + progress;
      continue;
    }
    const { stays, cleared, need } = hazardKind(kind);
    const waiting = faces !== seat && !at(state.players, faces).ended;
    let cost = burdenOf(kind);
    let hurt = 0;
    for (const effect of stays ?? []) {
      const amount = "amount" in effect ? amountOf(effect.amount, state, faces) : 1;
      if (effect.does === "hurt") hurt += amount;
      else if (effect.does === "leave") cost -= burdenOf(kind);
      else
        cost -=
          amount *
          (effect.does === "spawn" ? -burdenOf(effect.kind) : (HAZARD_EFFECTS[effect.does] ?? 0));
    }
    // Another seat that has yet to end its turn will probably deal with its own hazards.
    if (waiting) worth -= 0.4 * (cost + hurt);
    else {
      worth -= cost;
      health -= hurt;
    }
    if (progress > 0) {
      const prize = cleared?.some(({ does }) => does === "boon") ? OFFER : 0;
      promise += ((cost + hurt + prize) * progress) / need;
    }
  }

  const { hand, drawPile, discards, aside, energy, guards, freezes, steals, offers } = at(
    state.players,
    seat,
  );
  let cards = 0;
  let quality = 0;
  for (const pile of [drawPile, discards, aside])
    for (const kind of pile) {
      if (pile === aside && cardKind(kind).once) continue;
      cards++;
      quality += cardWorth(kind);
    }
  for (const { kind, frost } of hand) {
    cards++;
    quality += cardWorth(kind);
    if (frost) worth -= 0.25 * frost;
    else promise += 0.45 * Math.max(0, cardWorth(kind));
  }
  const undealt = state.deck.length + sum(state.acts.map((act) => act.length));
  worth += (16 * quality) / Math.max(8, cards) - BURDEN.undealt * undealt;
  worth += 1.3 * Math.sqrt(energy) + 0.4 * guards - 0.7 * freezes - steals + OFFER * offers.length;
  // Health counts for more as it runs out.
  worth += health > 0 ? 5.5 * Math.sqrt(health * seats) : 5 * health - 100;
  return { ended: worth, hope: worth + promise };
}
